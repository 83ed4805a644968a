import { html } from 'lit/html.js';
import { cellOf, neighbour } from '../../core/grid.js';
import { Puzzle } from '../../core/puzzle/puzzle.js';
import { isAlwaysOptimal } from '../../core/puzzle/solver/solve.js';
import type { Session } from '../../core/record.js';
import { activatedCell, cellGrid } from '../shared/cell-grid.js';
import { timeText } from '../shared/clock.js';
import { acceptDrops, chooseFile } from '../shared/files.js';
import type { View } from '../shared/frame.js';
import { GameElement, SHARED_ATTRIBUTES } from '../shared/game-element.js';
import { HINT, UNDO } from '../shared/icons.js';
import { arrowOf } from '../shared/keys.js';
import { openPicture } from '../shared/picture.js';
import type { Kind } from '../shared/session-element.js';
import { delay, nextTask } from '../shared/slices.js';
import type { Easel, Paint } from '../shared/surface.js';
import { readSwitch, type Switch } from '../shared/switches.js';
import { type Control, counter, withCurrent } from '../shared/toolbar.js';
import { Coach } from './coach.js';
import { Drag } from './drag.js';
import { messages } from './messages.js';
import { createPainter } from './painter.js';
import { styles } from './styles.js';

export interface PuzzleSnapshot {
  readonly columns: number;
  readonly rows: number;
  /** Row by row; 0 is the gap. */
  readonly tiles: readonly number[];
  readonly moves: number;
}

const kind: Kind<Puzzle> = {
  Rules: Puzzle,
  setup: ['size', 'seed', 'tiles', 'gap', 'shuffle-moves'],
  width: '360px',
  colors: ['blank'],
  messages,
  styles,
  resumesAs: 'playing',
};

/** A shown solution hurries where it is long, to end in about this time. */
const SHOWING_MILLISECONDS = 12000;

/**
 * A sliding puzzle of any picture.
 *
 * @tag slide-puzzle
 * @csspart reference - The small finished picture.
 * @cssprop --parlor-board - The tray that shows in the gap.
 * @cssprop --parlor-tile - What lies behind a transparent picture.
 */
export class SlidePuzzle extends GameElement<Puzzle> {
  /** @internal */
  static override readonly observedAttributes = [
    ...kind.setup,
    ...SHARED_ATTRIBUTES,
    ...['numbers', 'borders', 'reference', 'alt'],
  ];

  /**
   * The grid in cells, as `4` or `4x3`. Sides run from 2 to 20.
   * @attr size
   * @default 3
   */
  declare size?: number | string;
  /**
   * Pixels or a CSS length. The game is never wider than its container.
   * @attr width
   * @default 360
   */
  declare width?: number | string;
  /**
   * The URL of the picture. It is cropped to the grid.
   * @attr image
   */
  declare image?: string;
  /**
   * What the picture shows, for those who cannot see it.
   * @attr alt
   */
  declare alt?: string;
  /**
   * The starting layout, in place of a shuffle, as in `1 2 3 4 5 6 0 7 8`. 0 is the gap.
   * @attr tiles
   */
  declare tiles?: string;
  /**
   * Where the gap belongs: a corner, or a cell's number from 1.
   * @attr gap
   * @default bottom-right
   */
  declare gap?: 'top-left' | 'top-right' | 'bottom-left' | 'bottom-right' | number | `${number}`;
  /**
   * For an easy puzzle: this many random moves from the finished picture, up to 10000.
   * @attr shuffle-moves
   */
  declare shuffleMoves?: number | string;
  /**
   * Numbers on the tiles.
   * @attr numbers
   * @default off
   */
  declare numbers?: Switch;
  /**
   * Bevelled edges.
   * @attr borders
   * @default on
   */
  declare borders?: Switch;
  /**
   * The small finished picture.
   * @attr reference
   * @default on
   */
  declare reference?: Switch;

  /** @internal */
  protected readonly kind = kind;
  #coach!: Coach;
  #drag?: Drag;
  /** The moves that went on with a run. Undo takes a run back whole. */
  readonly #followers = new Set<number>();
  #hinted = 0;
  #activity?: 'thinking' | 'solve';

  /** A snapshot of the board. */
  get board(): PuzzleSnapshot {
    const { columns, rows, tiles, moves } = this.shown;
    return { columns, rows, tiles: [...tiles], moves };
  }

  /** Slides a tile, and any between it and the gap. Returns false if it cannot move. */
  slide(tile: number): boolean {
    const { game } = this;
    const run = game.run(+tile);
    run.every((next, index) => {
      if (index) this.#followers.add(game.moves);
      return this.game === game && this.#move(next);
    });
    return run.length > 0;
  }

  /** Takes back the last slide. Returns false if there is none, or the game is over. */
  undo(): boolean {
    const { session, game } = this;
    if (game.result || !game.moves) return false;
    do game.undo();
    while (this.#followers.delete(game.moves));
    session.assisted = true;
    this.onTakeBack();
    return true;
  }

  /** Marks the next tile to move and resolves to its number; to null if the position changes first. */
  async hint(): Promise<number | null> {
    const { session, untilChange } = this;
    const [tile] = (await this.#think()) ?? [];
    if (!tile || untilChange.aborted) return null;
    session.assisted = true;
    this.#hinted = tile;
    this.store();
    return tile;
  }

  /** Resolves to the tiles to slide, one cell each; to null if the position changes first. */
  solution(): Promise<number[] | null> {
    void this.session;
    return this.#coach.plan(this.untilChange);
  }

  /** Plays the solution, which gives the game up. Resolves when it ends or is stopped. */
  async solve(): Promise<void> {
    const { session, game } = this;
    const plan = (await this.#think()) ?? [];
    const pace = Math.min(SHOWING_MILLISECONDS / plan.length, 200);
    for (const tile of plan) {
      const moves = game.moves + 1;
      session.gaveUp = true;
      this.#move(tile);
      // A listener may have moved too.
      if (this.game !== game || game.moves !== moves || game.result) return;
      const { untilChange } = this;
      this.#setActivity('solve');
      if (this.isWatched) await delay(pace, untilChange);
      else await nextTask();
      if (untilChange.aborted) return;
    }
  }

  /** @internal */
  protected override open(session: Session<Puzzle>): void {
    this.#coach = new Coach(session.game);
    this.#followers.clear();
    super.open(session);
  }

  /** @internal */
  protected override stopSearches(): void {
    super.stopSearches();
    this.#hinted = 0;
    this.#drag = undefined;
    this.#setActivity();
  }

  /** @internal */
  protected override onConnect(signal: AbortSignal): void {
    acceptDrops(this.root, signal, () => this.shows('open'), this.#openPicture);
    super.onConnect(signal);
  }

  /** @internal */
  protected override isFixed(name: string): boolean {
    return (
      super.isFixed(name) ||
      !!(name === 'size' ? this.readText('tiles') : name === 'open' && this.imageUrl)
    );
  }

  /** @internal */
  protected merit({ game, assisted, gaveUp }: Session<Puzzle>): number | false {
    return !assisted && !gaveUp && -game.moves;
  }

  /** @internal */
  protected pace(): number {
    return 250;
  }

  /** @internal */
  protected createPainter(easel: Easel): Paint {
    const { bitmap, isLoading } = this.picture;
    const picture = bitmap ?? (isLoading ? null : undefined);
    const numbers = this.#isOn('numbers') || picture === null;
    const look = { picture, numbers, borders: this.#isOn('borders') };
    return createPainter(easel, look, () => [this.shown, this.#drag]);
  }

  /** @internal */
  protected onKey(event: KeyboardEvent): boolean {
    const { game } = this;
    const direction = arrowOf(event);
    if (direction < 0) return false;
    this.slide(game.tiles[neighbour(game, game.tiles.indexOf(0), direction ^ 2)]);
    return true;
  }

  /** @internal */
  protected onPointer(event: PointerEvent, x: number, y: number): void {
    const { type } = event;
    const drag = this.#drag;
    if (type === 'click') this.slide(this.game.tiles[activatedCell(event)]);
    else if (type === 'pointerdown') {
      this.#drag = new Drag(this.game, event, x, y);
      // A script's event has no pointer to capture.
      if (event.isTrusted) (event.currentTarget as Element).setPointerCapture(event.pointerId);
    } else if (drag?.follow(event, x, y) && type !== 'pointermove') {
      this.#drag = undefined;
      if (type === 'pointerup' && drag.slides) this.slide(drag.run.at(-1)!);
    }
    if (drag) this.surface.draw();
  }

  /** @internal */
  protected view(): View {
    const { text, game, shown, best } = this;
    const { tiles } = shown;
    const activity = this.#activity;
    const { par } = this.#coach;
    const hint = this.#hinted ? text('hintTile', this.#hinted) : '';
    const picture = this.readText('alt') || (this.picture.bitmap ? this.imageAlt : text('scene'));
    const view: View = {
      counters: [
        counter(text('moves'), shown.moves),
        counter(text('time'), timeText(this.elapsed)),
        best && counter(text('best'), -best),
      ],
      controls: this.#controls(),
      label: picture || text(this.localName),
      detail: activity ? text(activity) : hint && this.#isOn('numbers') ? hint : text('puzzleHelp'),
      status: hint,
      action: activity && [text('stop'), () => this.stopSearches()],
      cells: cellGrid(shown, this.hasGrid, (cell) => [
        `${tiles[cell] || text('gap')}`,
        `${game.run(tiles[cell]).length ? 'movable' : ''} ${hint && tiles[cell] === this.#hinted ? 'hint' : ''}`,
      ]),
      cursor: tiles.indexOf(0),
      aside: html`<canvas
        part="reference"
        aria-hidden="true"
        ?hidden=${!!game.result || !this.#isOn('reference')}
      ></canvas>`,
    };
    if (game.result) {
      view.title = text(this.session.gaveUp ? 'shown' : 'solved');
      view.detail = text('yourMoves', game.moves);
      if (par)
        view.detail += ` · ${text(isAlwaysOptimal(game) ? 'fewestMoves' : 'solverMoves', par)}`;
    }
    return view;
  }

  #controls(): Control[] {
    const { text, game } = this;
    const isHidden = !!game.result;
    const { size } = game.settings;
    const sizes = [3, 4, 5].map((side): [string, string] => [
      `${side}x${side}`,
      `${side} × ${side}`,
    ]);
    return [
      { name: 'hint', icon: HINT, isHidden, run: () => this.hint() },
      { name: 'undo', icon: UNDO, isHidden, isDisabled: !game.moves, run: () => this.undo() },
      {
        name: 'size',
        options: withCurrent(sizes, size),
        value: size,
        run: (value) => this.choose('size', value),
      },
      ...['numbers', 'borders'].map((name) => ({
        name,
        isOn: this.#isOn(name),
        run: () => this.choose(name, !this.#isOn(name)),
      })),
      {
        name: 'open',
        label: text('openPicture'),
        run: () => chooseFile('image/*', this.#openPicture),
      },
      { name: 'solve', isHidden, run: () => this.solve() },
    ];
  }

  #isOn(name: string): boolean {
    return !!(this.memory.choices[name] ?? readSwitch(this, name) ?? name !== 'numbers');
  }

  readonly #openPicture = (file: File): void => {
    this.tell();
    void this.picture.show(openPicture(file));
  };

  #setActivity(activity?: 'thinking' | 'solve'): void {
    this.#activity = activity;
    this.invalidate();
  }

  async #think(): Promise<number[] | null> {
    const { untilChange } = this;
    this.#setActivity('thinking');
    const plan = await this.solution();
    if (untilChange.aborted) return null;
    this.#setActivity();
    return plan;
  }

  #move(tile: number): boolean {
    const { game } = this;
    const { x, y } = cellOf(game, game.tiles.indexOf(0));
    this.announce((text) => text('slid', tile, y + 1, x + 1));
    return this.commit(tile, () => ({ tile, x, y }));
  }

  /** @internal */
  protected override onChange(): void {
    super.onChange();
    if (this.game.result) void this.#coach.rate(this.untilChange).then(() => this.invalidate());
  }
}
