import type { Cell } from '../../core/grid.js';
import { Puzzle } from '../../core/puzzle/puzzle.js';
import { Slides } from '../../core/puzzle/slides.js';
import type { Change } from '../../core/session/events.js';
import type { Options } from '../../core/settings.js';
import type { PuzzleKey } from '../../i18n/catalogs.js';
import { GameElement } from '../base/game-element.js';
import type { GameView } from '../base/game-view.js';
import { property, type Switch } from '../base/property.js';
import { absoluteUrl } from '../browser/page-identity.js';
import { chooseFile } from '../browser/player-files.js';
import type { Painter, PaintTarget } from '../canvas/painter.js';
import { DropController } from '../controllers/drop-controller.js';
import { cellGridStyles } from '../templates/cell-grid.js';
import { frameStyles } from '../templates/styles.js';
import { definition } from './definition.js';
import { PuzzleInput } from './input.js';
import { createPainter } from './painter.js';
import { type PuzzleScene, sceneOf } from './scene.js';
import { SolverController } from './solver-controller.js';
import { styles } from './styles.js';
import { type PuzzleActions, type PuzzleState, viewOf } from './view.js';

export interface PuzzleSnapshot {
  readonly columns: number;
  readonly rows: number;
  /** Row by row; 0 is the gap. */
  readonly tiles: readonly number[];
  readonly moves: number;
}

/**
 * A sliding puzzle of any picture.
 *
 * @tag slide-puzzle
 * @csspart reference - The small finished picture.
 * @cssprop --parlor-board - The tray that shows in the gap.
 * @cssprop --parlor-tile - What lies behind a transparent picture.
 * @key Arrow keys - Slide a tile in the arrow's direction into the gap.
 */
export class SlidePuzzle extends GameElement<Puzzle, PuzzleKey, PuzzleScene> {
  static override styles = [frameStyles, cellGridStyles, styles];

  /**
   * The grid in cells, as `4` or `4x3`. Sides run from 2 to 20.
   * @default 3
   */
  @property({ attribute: 'size' }) size?: number | string;
  /**
   * Pixels or a CSS length. The game is never wider than its container.
   * @default 360
   */
  @property({ attribute: 'width' }) width?: number | string;
  /** The URL of the picture. It is cropped to the grid. */
  @property({ attribute: 'image' }) image?: string;
  /** What the picture shows, for those who cannot see it. */
  @property({ attribute: 'alt' }) alt?: string;
  /** The starting layout, in place of a shuffle, as in `1 2 3 4 5 6 0 7 8`. 0 is the gap. */
  @property({ attribute: 'tiles' }) tiles?: string;
  /**
   * Where the gap belongs: a corner, or a cell's number from 1.
   * @default bottom-right
   */
  @property({ attribute: 'gap' }) gap?:
    'top-left' | 'top-right' | 'bottom-left' | 'bottom-right' | number | `${number}`;
  /** For an easy puzzle: this many random moves from the finished picture, up to 10000. */
  @property({ attribute: 'shuffle-moves' }) shuffleMoves?: number | string;
  /**
   * Numbers on the tiles.
   * @default off
   */
  @property({ attribute: 'numbers' }) numbers?: Switch;
  /**
   * Bevelled edges.
   * @default on
   */
  @property({ attribute: 'borders' }) borders?: Switch;
  /**
   * The small finished picture.
   * @default on
   */
  @property({ attribute: 'reference' }) reference?: Switch;

  readonly #slides = new Slides(this.session);

  readonly #solver = new SolverController(this, {
    session: this.session,
    searches: this.searches,
    isWatched: () => this.visibility.isWatched,
  });

  readonly #input = new PuzzleInput({
    game: () => this.session.game,
    slide: (tile) => this.#slides.slide(tile),
    onDrag: () => this.canvas.draw(),
  });

  readonly #actions: PuzzleActions = {
    pick: this.pick,
    hint: () => void this.hint(),
    undo: () => this.undo(),
    solve: () => void this.solve(),
    stopSolver: () => this.searches.cancel(),
    choosePicture: () => chooseFile('image/*', (file) => this.picture.open(file)),
  };

  constructor() {
    super(definition);
    new DropController(this, {
      isAllowed: () => this.showsControl('open'),
      onFile: (file) => this.picture.open(file),
    });
    this.searches.onCancel(() => this.#input.cancelDrag());
    this.session.subscribe((change) => this.#announce(change));
  }

  /** A snapshot of the board. */
  get board(): PuzzleSnapshot {
    this.applyPendingSetup();
    const { columns, rows, tiles, moves } = this.replay.shown;
    return { columns, rows, tiles: [...tiles], moves };
  }

  /** Slides a tile, and any between it and the gap. Returns false if it cannot move. */
  slide(tile: number): boolean {
    this.applyPendingSetup();
    return this.#slides.slide(Number(tile));
  }

  /** Takes back the last slide. Returns false if there is none, or the game is over. */
  undo(): boolean {
    this.applyPendingSetup();
    return this.#slides.undo();
  }

  /** Marks the next tile to move and resolves to its number; to null if the position changes first. */
  hint(): Promise<number | null> {
    this.applyPendingSetup();
    return this.#solver.hint();
  }

  /** Resolves to the tiles to slide, one cell each; to null if the position changes first. */
  solution(): Promise<number[] | null> {
    this.applyPendingSetup();
    return this.#solver.plan();
  }

  /** Plays the solution, which gives the game up. Resolves when it ends or is stopped. */
  solve(): Promise<void> {
    this.applyPendingSetup();
    return this.#solver.showSolution();
  }

  /** The author's `tiles` or `gap` is no mistake for not fitting a size that the player picked. */
  protected override createGame(options: Options, seed: string): Puzzle {
    return new Puzzle(options, seed, this.manager.picks.size ? () => {} : this.report);
  }

  protected override get contentAddress(): string {
    return absoluteUrl(this.given.text('image') || this.content.address);
  }

  protected override isFixedByAuthor(name: string): boolean {
    if (name === 'open') return this.pictureUrl !== '';
    return super.isFixedByAuthor(name) || (name === 'size' && this.given.text('tiles') !== '');
  }

  protected createView(): GameView {
    const { say } = this.language;
    const isDefaultPicture = !this.picture.bitmap && !this.pictureUrl;
    const pictureText = isDefaultPicture ? say('scene') : this.content.image?.alt;
    const state: PuzzleState = {
      say,
      progress: this.session.progress,
      shown: this.replay.shown,
      best: this.manager.score.best,
      description: this.given.text('alt') || pictureText,
      switches: this.#switches,
      solver: this.#solver,
    };
    return viewOf(state, this.#actions);
  }

  protected createScene(): PuzzleScene {
    return sceneOf(this.replay.shown, this.#input.drag);
  }

  protected createPainter(target: PaintTarget): Painter<PuzzleScene> {
    const { bitmap, isLoading } = this.picture;
    const picture = bitmap ?? (isLoading ? 'blank' : 'default');
    const { numbers, borders } = this.#switches;
    const size = this.session.game;
    return createPainter(target, {
      size,
      picture,
      numbers: numbers || picture === 'blank',
      borders,
    });
  }

  protected onKey(event: KeyboardEvent): boolean {
    return this.#input.onKey(event);
  }

  protected onPointer(event: PointerEvent, place: Cell): void {
    this.#input.onPointer(event, place);
  }

  get #switches(): PuzzleState['switches'] {
    return {
      numbers: this.isOn('numbers'),
      borders: this.isOn('borders', true),
      reference: this.isOn('reference', true),
    };
  }

  #announce(change: Change): void {
    const { say } = this.language;
    if (change.type === 'undo') this.announcer.announce(() => say('undone'));
    if (change.type !== 'move') return;
    const { tile, x, y } = change.facts;
    this.announcer.announce(() => say('slid', { tile: tile!, row: y + 1, column: x + 1 }));
  }
}
