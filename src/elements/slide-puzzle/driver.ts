import { cellOf, neighbour } from '../../core/grid.js';
import { Puzzle } from '../../core/puzzle/puzzle.js';
import type { Session } from '../../core/record.js';
import type { Options, Report } from '../../core/settings.js';
import { assist, tookBack } from '../shared/aids.js';
import { activatedCell } from '../shared/cell-grid.js';
import type { View } from '../shared/frame.js';
import { arrowOf } from '../shared/keys.js';
import type { Driver, Kit } from '../shared/kit.js';
import { openPicture } from '../shared/picture.js';
import { acceptDrops } from '../shared/player-files.js';
import { delay, nextTask } from '../shared/slices.js';
import type { Easel, Paint } from '../shared/surface.js';
import { Coach } from './coach.js';
import { Drag } from './drag.js';
import { messages } from './messages.js';
import { createPainter } from './painter.js';
import { styles } from './styles.js';
import { viewOf } from './view.js';

export const SETUP_NAMES = ['size', 'seed', 'tiles', 'gap', 'shuffle-moves'];

/** A shown solution hurries where it is long, to end in about this time. */
const SHOWING_MILLISECONDS = 12000;

/** Turns clicks, drags, keys and the solver's plan into the puzzle's moves. */
export class PuzzleDriver implements Driver<Puzzle> {
  readonly Rules = Puzzle;
  readonly setupNames = SETUP_NAMES;
  readonly defaultWidth = '360px';
  readonly swatches = ['blank'];
  readonly messages = messages;
  readonly styles = styles;
  readonly resumesAs = 'playing';
  readonly pace = (): number => 250;
  readonly coach: Coach;
  /** The tile that a hint has marked, or 0. */
  hinted = 0;
  /** The message for what the solver is doing. */
  activity?: 'thinking' | 'solve';
  drag?: Drag;
  readonly #kit: Kit<Puzzle>;
  /** The moves that went on with a run. Undo takes a run back whole. */
  readonly #followers = new Set<number>();

  constructor(kit: Kit<Puzzle>) {
    this.#kit = kit;
    this.coach = new Coach(kit);
    acceptDrops(kit, this.openFile);
  }

  readonly openFile = (file: File): void => {
    void this.#kit.picture.show(openPicture(file));
  };

  slide(tile: number): boolean {
    const { table } = this.#kit;
    const { game } = table;
    const run = game.run(tile);
    run.every((next, index) => {
      if (table.game !== game) return false;
      if (index) this.#followers.add(game.moves);
      return this.#move(next);
    });
    return run.length > 0;
  }

  undo(): boolean {
    const { game } = this.#kit.table;
    if (game.result || !game.moves) return false;
    do game.undo();
    while (this.#followers.delete(game.moves));
    return tookBack(this.#kit);
  }

  async hint(): Promise<number | null> {
    const [tile] = await this.#think();
    if (!tile) return null;
    this.hinted = tile;
    assist(this.#kit);
    return tile;
  }

  async solve(): Promise<void> {
    const { table, screen } = this.#kit;
    const { session, game } = table;
    // A solution that is being shown already gives way to this one.
    if (this.activity === 'solve') table.stopSearches();
    const plan = await this.#think();
    const pace = Math.min(SHOWING_MILLISECONDS / plan.length, 200);
    for (const tile of plan) {
      const moves = game.moves + 1;
      session.gaveUp = true;
      this.#move(tile);
      // A listener may have moved too.
      if (table.game !== game || game.moves !== moves || game.result) return;
      const { untilChange } = table;
      this.#setActivity('solve');
      await (screen.isWatched ? delay(pace, untilChange) : nextTask());
      if (untilChange.aborted) return;
    }
  }

  /** The author's `tiles` or `gap` is no mistake for not fitting a size that the player picked. */
  createGame(options: Options, seed: string, report: Report): Puzzle {
    return new Puzzle(options, seed, this.#kit.memory.choices.size ? () => {} : report);
  }

  merit({ game, assisted, gaveUp }: Session<Puzzle>): number | false {
    return !assisted && !gaveUp && -game.moves;
  }

  createView(): View {
    return viewOf(this.#kit, this);
  }

  createPainter(easel: Easel): Paint {
    return createPainter(this.#kit, this, easel);
  }

  onKey(event: KeyboardEvent): boolean {
    const { game } = this.#kit.table;
    const direction = arrowOf(event);
    if (direction < 0) return false;
    this.slide(game.tiles[neighbour(game, game.tiles.indexOf(0), direction ^ 2)]);
    return true;
  }

  onPointer(event: PointerEvent, x: number, y: number): void {
    const { game } = this.#kit.table;
    const { type } = event;
    const drag = this.drag;
    if (type === 'click') this.slide(game.tiles[activatedCell(event)]);
    else if (type === 'pointerdown') {
      this.drag = new Drag(game, event, x, y);
      // A script's event has no pointer to capture.
      if (event.isTrusted) (event.currentTarget as Element).setPointerCapture(event.pointerId);
    } else if (drag?.follow(event, x, y) && type !== 'pointermove') {
      this.drag = undefined;
      if (type === 'pointerup' && drag.slides) this.slide(drag.run.at(-1)!);
    }
    if (drag) this.#kit.surface.draw();
  }

  onChange(isNew?: boolean): void {
    if (isNew) {
      this.coach.reset();
      this.#followers.clear();
    }
    if (this.#kit.table.game.result) void this.coach.rate();
  }

  onStop(): void {
    this.hinted = 0;
    this.drag = undefined;
    this.#setActivity();
  }

  isFixed(name: string): unknown {
    const { attributes, picture } = this.#kit;
    return name === 'size' ? attributes.textOf('tiles') : name === 'open' && picture.url;
  }

  #setActivity(activity?: 'thinking' | 'solve'): void {
    this.activity = activity;
    this.#kit.screen.invalidate();
  }

  /** The plan from here; empty if the position changes first. */
  async #think(): Promise<number[]> {
    const { table } = this.#kit;
    const planning = this.coach.plan();
    const { game, untilChange } = table;
    this.#setActivity('thinking');
    const plan = await planning;
    if (table.game !== game || untilChange.aborted) return [];
    this.#setActivity();
    return plan!;
  }

  #move(tile: number): boolean {
    const { table, voice } = this.#kit;
    const { x, y } = cellOf(table.game, table.game.tiles.indexOf(0));
    voice.announce(() => voice.say('slid', tile, y + 1, x + 1));
    return table.commit(tile, () => ({ tile, x, y }));
  }
}
