import { cellOf, neighbour } from '../../core/grid.js';
import { Puzzle } from '../../core/puzzle/puzzle.js';
import type { Options, Report } from '../../core/settings.js';
import { assist, tookBack } from '../shared/aids.js';
import { activatedCell } from '../shared/cell-grid.js';
import type { View } from '../shared/frame.js';
import { arrowOf } from '../shared/keys.js';
import type { Driver, Kind, Kit } from '../shared/kit.js';
import { openPicture } from '../shared/picture.js';
import { acceptDrops } from '../shared/player-files.js';
import { delay, nextTask } from '../shared/slices.js';
import type { Easel, Paint } from '../shared/surface.js';
import { isOn } from '../shared/switches.js';
import { Coach } from './coach.js';
import { Drag } from './drag.js';
import { messages } from './messages.js';
import { createPainter } from './painter.js';
import { styles } from './styles.js';
import { viewOf } from './view.js';

export const kind: Kind<Puzzle> = {
  Rules: Puzzle,
  setupNames: ['size', 'seed', 'tiles', 'gap', 'shuffle-moves'],
  defaultWidth: '360px',
  swatches: ['blank'],
  messages,
  styles,
  resumesAs: 'playing',
  pace: () => 250,
  merit: ({ game, assisted, gaveUp }) => !assisted && !gaveUp && -game.moves,
};

/** A shown solution hurries where it is long, to end in about this time. */
const SHOWING_MILLISECONDS = 12000;

/** Turns clicks, drags, keys and the solver's plan into the puzzle's moves. */
export class PuzzleDriver implements Driver<Puzzle> {
  coach!: Coach;
  /** The tile that a hint has marked, or 0. */
  hinted = 0;
  /** The message for what the solver is doing. */
  activity?: 'thinking' | 'solve';
  readonly #kit: Kit<Puzzle>;
  /** The moves that went on with a run. Undo takes a run back whole. */
  readonly #followers = new Set<number>();
  #drag?: Drag;

  constructor(kit: Kit<Puzzle>) {
    this.#kit = kit;
    acceptDrops(kit, this.openFile);
  }

  readonly openFile = (file: File): void => {
    void this.#kit.screen.picture.show(openPicture(file));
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

  solution(): Promise<number[] | null> {
    const { table } = this.#kit;
    void table.session;
    return this.coach.plan(table.untilChange);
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

  createView(): View {
    return viewOf(this.#kit, this);
  }

  createPainter(easel: Easel): Paint {
    const kit = this.#kit;
    const { bitmap, isLoading } = kit.screen.picture;
    const picture = bitmap ?? (isLoading ? null : undefined);
    const numbers = isOn(kit, 'numbers') || picture === null;
    const look = { picture, numbers, borders: isOn(kit, 'borders', true) };
    return createPainter(easel, look, () => [kit.screen.shown, this.#drag]);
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
    const drag = this.#drag;
    if (type === 'click') this.slide(game.tiles[activatedCell(event)]);
    else if (type === 'pointerdown') {
      this.#drag = new Drag(game, event, x, y);
      // A script's event has no pointer to capture.
      if (event.isTrusted) (event.currentTarget as Element).setPointerCapture(event.pointerId);
    } else if (drag?.follow(event, x, y) && type !== 'pointermove') {
      this.#drag = undefined;
      if (type === 'pointerup' && drag.slides) this.slide(drag.run.at(-1)!);
    }
    if (drag) this.#kit.screen.surface.draw();
  }

  onChange(isNew?: boolean): void {
    const { table, screen } = this.#kit;
    if (isNew) {
      this.coach = new Coach(table.game);
      this.#followers.clear();
    }
    if (table.game.result) void this.coach.rate(table.untilChange).then(screen.invalidate);
  }

  onStop(): void {
    this.hinted = 0;
    this.#drag = undefined;
    this.#setActivity();
  }

  isFixed(name: string): boolean {
    const { attributes, screen } = this.#kit;
    return !!(name === 'size' ? attributes.textOf('tiles') : name === 'open' && screen.imageUrl);
  }

  #setActivity(activity?: 'thinking' | 'solve'): void {
    this.activity = activity;
    this.#kit.screen.invalidate();
  }

  /** The plan from here; empty if the position changes first. */
  async #think(): Promise<number[]> {
    const { table } = this.#kit;
    const planning = this.solution();
    const { game, untilChange } = table;
    this.#setActivity('thinking');
    const plan = await planning;
    if (table.game !== game || untilChange.aborted) return [];
    this.#setActivity();
    return plan!;
  }

  #move(tile: number): boolean {
    const { table, screen } = this.#kit;
    const { x, y } = cellOf(table.game, table.game.tiles.indexOf(0));
    screen.announce((say) => say('slid', tile, y + 1, x + 1));
    return table.commit(tile, () => ({ tile, x, y }));
  }
}
