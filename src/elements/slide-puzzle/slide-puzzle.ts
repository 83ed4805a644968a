import { GameError } from '../../core/errors.js';
import type { Cell } from '../../core/grid.js';
import { exchangeOf, moveOf } from '../../core/puzzle/moves.js';
import { Puzzle } from '../../core/puzzle/puzzle.js';
import { nearestRatio, ratioOrAuto } from '../../core/puzzle/ratio.js';
import { seriesKind } from '../../core/puzzle/series.js';
import type { SeriesPlace } from '../../core/puzzle/series.js';
import { Slides } from '../../core/puzzle/slides.js';
import { sizeText } from '../../core/settings.js';
import { GameElement } from '../base/game-element.js';
import type { GameSetup } from '../base/game-setup.js';
import type { GameView } from '../base/game-view.js';
import type { BoardShape } from '../base/host-style.js';
import { property, type Switch } from '../base/property.js';
import { statedRatio } from '../browser/child-source.js';
import { absoluteUrl } from '../browser/page-identity.js';
import { chooseFile } from '../browser/player-files.js';
import type { Painter, PaintTarget } from '../canvas/painter.js';
import { DropController } from '../controllers/drop-controller.js';
import { ReplayController } from '../controllers/replay-controller.js';
import { cellGridStyles } from '../templates/cell-grid.js';
import { frameStyles } from '../templates/styles.js';
import { AidsController } from './aids-controller.js';
import { captionBeside } from './caption.js';
import type { PuzzleKey } from './catalog.js';
import { cssPosition } from './crop.js';
import { definition } from './definition.js';
import { PuzzleInput } from './input.js';
import { findLookAlikes } from './look-alikes.js';
import { narrate } from './narration.js';
import { createPainter } from './painter.js';
import { referenceKind, sizeOfPuzzle } from './parsers.js';
import { type PuzzleScene, sceneOf } from './scene.js';
import { SeriesController } from './series-controller.js';
import { SolverController } from './solver-controller.js';
import { skins } from './skins.js';
import { styles } from './styles.js';
import { type PuzzleActions, type PuzzleState, viewOf } from './view.js';
import { paintWholePicture, type Picture } from './whole-picture.js';

/** Up to this many cells, no two tiles of the built-in picture look alike. */
const DISTINCT_DEFAULT_CELLS = 25;
const REPLAY_MILLISECONDS = 250;

export interface PuzzleSnapshot {
  readonly columns: number;
  readonly rows: number;
  /** Row by row; 0 is the gap, which a swapping game does not have. */
  readonly tiles: readonly number[];
  readonly moves: number;
}

/**
 * A puzzle of any picture, whose tiles slide or swap.
 *
 * @tag slide-puzzle
 * @csspart reference - The small finished picture.
 * @csspart caption - The words under the finished picture.
 * @cssprop --parlor-board - The tray that shows in the gap.
 * @cssprop --parlor-tile - What lies behind a transparent picture.
 * @key Arrow keys - Slide a tile in the arrow's direction into the gap. In swapping, move the cursor.
 * @key Enter, Space - In swapping, pick up a tile, or swap the picked one with this.
 * @key Escape - Put a picked tile back, or close the enlarged picture.
 */
export class SlidePuzzle extends GameElement<Puzzle, PuzzleKey, PuzzleScene, SeriesPlace> {
  static override styles = [frameStyles, cellGridStyles, skins, styles];

  /**
   * The grid in cells, as `4` or `4x3`. Sides run from 2 to 20.
   * @default 3
   */
  @property({ attribute: 'size' }) declare size?: number | string;
  /**
   * Pixels or a CSS length. The game is never wider than its container.
   * @default 360
   */
  @property({ attribute: 'width' }) declare width?: number | string;
  /**
   * In `swap` there is no gap, and any two tiles change places.
   * @default slide
   */
  @property({ attribute: 'mode' }) declare mode?: 'slide' | 'swap';
  /** The board's shape, as `3:2`, or `auto` for the picture's own. Without it, tiles are square. */
  @property({ attribute: 'ratio' }) declare ratio?: string;
  /** The URL of the picture. It is cropped to the board. */
  @property({ attribute: 'image' }) declare image?: string;
  /**
   * What a crop keeps, as in CSS `object-position`: `top`, `30% 20%`.
   * @default center
   */
  @property({ attribute: 'image-position' }) declare imagePosition?: string;
  /** Words to show once the picture is whole. A child `<figcaption>` does the same, with links. */
  @property({ attribute: 'caption' }) declare caption?: string;
  /** The child pictures take turns: one a day, which implies `seed="daily"`, or the next after each win. */
  @property({ attribute: 'series' }) declare series?: 'daily' | 'next';
  /** What the picture shows, for those who cannot see it. */
  @property({ attribute: 'alt' }) declare alt?: string;
  /** The starting layout, in place of a shuffle, as in `1 2 3 4 5 6 0 7 8`. 0 is the gap; swapping has none. */
  @property({ attribute: 'tiles' }) declare tiles?: string;
  /**
   * Where the gap belongs: a corner, or a cell's number from 1.
   * @default bottom-right
   */
  @property({ attribute: 'gap' }) declare gap?:
    'top-left' | 'top-right' | 'bottom-left' | 'bottom-right' | number | `${number}`;
  /** For an easy puzzle: this many random moves from the finished picture, up to 10000. */
  @property({ attribute: 'shuffle-moves' }) declare shuffleMoves?: number | string;
  /**
   * Numbers on the tiles.
   * @default off
   */
  @property({ attribute: 'numbers' }) declare numbers?: Switch;
  /**
   * Bevelled edges.
   * @default on
   */
  @property({ attribute: 'borders' }) declare borders?: Switch;
  /**
   * The small finished picture, which a tap enlarges. `ghost` puts a faint one under the tiles instead.
   * @default on
   */
  @property({ attribute: 'reference' }) declare reference?: Switch | 'ghost';

  protected readonly setup: GameSetup<Puzzle, SeriesPlace> = {
    deal: (options, seed) => {
      // Does not warn of a `tiles` or `gap` that only fails to fit a size that the player picked.
      const report = this.library.state.picks.size ? () => {} : this.warnings.report;
      return new Puzzle(options, this.#series.seedFor(seed), report);
    },
    leave: (place) => this.#series.leaveGame(place),
    // A series is known by the picture that was its first when the reader began.
    contentAddress: () => absoluteUrl(this.attributeReader.text('image') || this.content.address),
    formerAddress: (place) => this.#series.formerAddress(place),
    childPicture: () => (this.#series.isOn ? this.#series.image : this.content.image),
    impliedAttribute: (name) =>
      name === 'seed' && this.attributeReader.parsed('series', seriesKind) === 'daily'
        ? 'daily'
        : undefined,
    isFixedByAuthor: (name) =>
      (name === 'open' && this.picture.source.url !== '') ||
      (name === 'size' && this.attributeReader.text('tiles') !== ''),
  };

  protected readonly replay = new ReplayController(this, {
    session: this.session,
    pace: () => REPLAY_MILLISECONDS,
  });

  readonly #slides = new Slides(this.session);

  readonly #series: SeriesController = new SeriesController(this, {
    session: this.session,
    library: this.library,
    kind: () =>
      this.attributeReader.text('image')
        ? undefined
        : this.attributeReader.parsed('series', seriesKind),
    images: () => this.content.images,
    hasPicture: () => !this.picture.isLoading && !this.picture.hasFailed,
    report: this.warnings.report,
  });

  readonly #aids = new AidsController(this, this.session);

  readonly #solver = new SolverController(this, {
    session: this.session,
    searches: this.searches,
    isWatched: () => this.visibility.isWatched,
  });

  readonly #input = new PuzzleInput({
    game: () => this.session.game,
    slide: (tile) => this.#slides.slide(tile),
    swap: (tile, other) => this.swap(tile, other),
    onRefuse: (tile) => this.#refuse(tile),
    onPick: (tile) => {
      const { say } = this.messenger.language;
      this.messenger.announce(() => (tile ? say('picked', { tile }) : say('putBack')));
    },
    onAim: () => this.requestUpdate(),
    onDrag: () => this.canvas.draw(),
  });

  readonly #actions: PuzzleActions = {
    pick: this.choices.pick,
    hint: () => void this.hint(),
    undo: () => this.undo(),
    solve: () => void this.solve(),
    stopSolver: () => this.searches.cancel(),
    choosePicture: () => chooseFile('image/*', (file) => this.picture.open(file)),
    nextPicture: () => this.library.newGame(),
    moveCursor: this.#input.moveCursor,
    toggleMarking: () => this.#aids.toggleMarking(),
    toggleEnlarged: () => this.#aids.toggleEnlarged(),
  };

  constructor() {
    super(definition);
    new DropController(this, {
      isAllowed: () => this.choices.showsControl('open'),
      onFile: (file) => this.picture.open(file),
    });
    this.searches.onCancel(() => this.#input.release());
    this.session.subscribe((change) => {
      if (change.type === 'replace') this.#input.cursor = 0;
      const phrase = narrate(change, this.session.game, this.messenger.say);
      if (phrase) this.messenger.announce(phrase);
    });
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

  /** In swapping, has two tiles change places, as one move. Returns false if they cannot. */
  swap(a: number, b: number): boolean {
    this.applyPendingSetup();
    const pair = { tile: Number(a), other: Number(b) };
    return this.session.game.canSwap(pair.tile, pair.other) && this.session.play(moveOf(pair));
  }

  /** Takes back the last slide or swap. Returns false if there is none, or the game is over. */
  undo(): boolean {
    this.applyPendingSetup();
    return this.#slides.undo();
  }

  /** Marks the next tile to move, and in swapping its home. Resolves to its number; to null if the position changes first. */
  hint(): Promise<number | null> {
    this.applyPendingSetup();
    return this.#solver.hint();
  }

  /** Resolves to the tiles to slide, one cell each, or the pairs to swap; to null if the position changes first. */
  async solution(): Promise<number[] | [number, number][] | null> {
    this.applyPendingSetup();
    const { mode } = this.session.game;
    const plan = await this.#solver.plan();
    if (!plan || mode === 'slide') return plan;
    return plan.map(exchangeOf).map(({ tile, other }): [number, number] => [tile, other]);
  }

  /** Plays the solution, which gives the game up. Resolves when it ends or is stopped. */
  solve(): Promise<void> {
    this.applyPendingSetup();
    return this.#solver.showSolution();
  }

  protected override willUpdate(): void {
    super.willUpdate();
    this.#series.settle();
  }

  protected override updated(): void {
    const { nextImage } = this.#series;
    if (nextImage) this.picture.preload(nextImage);
  }

  /** In a series, a failed picture is skipped without a notice if there is another. */
  protected override onPictureError(error: Error, from: 'author' | 'player'): void {
    if (from === 'author' && this.#series.isOn && this.#series.skipPicture()) {
      this.warnings.warn(
        new GameError('invalidPicture', { attribute: 'series', cause: error.message }),
      );
    } else {
      super.onPictureError(error, from);
    }
  }

  protected get boardShape(): BoardShape {
    return { size: this.session.game, ratio: this.#ratio };
  }

  protected createView(): GameView {
    const { say } = this.messenger.language;
    const size = this.attributeReader.parsed('size', sizeOfPuzzle);
    // It is read before it is used, so that a bad one is reported at once.
    this.attributeReader.parsed('image-position', cssPosition);
    const state: PuzzleState = {
      say,
      progress: this.session.progress,
      shown: this.replay.shown,
      best: this.library.earnings.best,
      description: this.#description,
      pictureRetry: this.pictureRetry,
      isReplaying: this.replay.isOpen,
      caption: this.session.game.result && !this.picture.isPlayersFile ? this.#caption : undefined,
      hasNextPicture: this.#series.nextImage !== undefined,
      authorsSize: size && sizeText(size),
      input: this.#input,
      aids: this.#aids,
      switches: this.#switches,
      solver: this.#solver,
    };
    return viewOf(state, this.#actions);
  }

  protected createScene(): PuzzleScene {
    const { shown } = this.replay;
    const { drag, picked } = this.#input;
    const { refused, lookAlikes, isMarking } = this.#aids;
    const numbersAll = this.#switches.numbers || this.#picture === 'blank';
    const showsNumber = (tile: number): boolean => {
      if (numbersAll) return true;
      if (shown.isHome(tile) && shown.mode === 'swap') return false;
      return Boolean(lookAlikes?.has(tile)) || (isMarking && !shown.isHome(tile));
    };
    return sceneOf(shown, { drag, picked, refused, showsNumber });
  }

  protected createPainter(target: PaintTarget): Painter<PuzzleScene> {
    const { game } = this.session;
    const picture = this.#picture;
    paintWholePicture(target, picture, this.attributeReader.parsed('image-position', cssPosition));
    const isDistinct = picture === 'default' && game.tiles.length <= DISTINCT_DEFAULT_CELLS;
    this.#aids.lookAlikes =
      isDistinct || picture === 'blank' ? new Set() : findLookAlikes(target.layers.front, game);
    // In swapping, bold edges show more clearly which tiles have joined.
    const edges = game.mode === 'swap' ? 'bold' : 'fine';
    return createPainter(target, {
      size: game,
      borders: this.#switches.borders ? edges : 'none',
      hasGhost: this.#reference === 'ghost',
    });
  }

  protected onKey(event: KeyboardEvent): boolean {
    if (this.replay.isOpen) return this.replay.onKey(event);
    if (event.key !== 'Escape' || !this.#aids.isEnlarged) return this.#input.onKey(event);
    this.#aids.toggleEnlarged();
    return true;
  }

  protected onPointer(event: PointerEvent, place: Cell): void {
    if (this.replay.isOpen) return;
    // While the picture is enlarged, a tap only closes it.
    if (!this.#aids.isEnlarged) this.#input.onPointer(event, place);
    else if (event.type === 'click') this.#aids.toggleEnlarged();
  }

  get #ratio(): number | undefined {
    const ratio = this.attributeReader.parsed('ratio', ratioOrAuto);
    if (ratio !== 'auto') return ratio;
    const { bitmap, source } = this.picture;
    const own = bitmap ? bitmap.width / bitmap.height : source.child && statedRatio(source.child);
    return own && nearestRatio(own);
  }

  get #picture(): Picture {
    const { bitmap, isLoading, hasFailed } = this.picture;
    // The last picture of a series must not be seen on the next one's board.
    if (this.#series.isWaiting || (this.#series.isOn && (isLoading || hasFailed))) return 'blank';
    return bitmap ?? (isLoading ? 'blank' : 'default');
  }

  /** In a series, a picture's own `alt` overrides the element's. */
  get #description(): string | undefined {
    const written = this.attributeReader.text('alt');
    if (!this.picture.bitmap && !this.picture.source.url)
      return written || this.messenger.say('scene');
    return this.#series.isOn
      ? this.#series.image?.alt || written
      : written || this.content.image?.alt;
  }

  get #caption(): PuzzleState['caption'] {
    const { captions } = this.content;
    const written = this.attributeReader.text('caption');
    if (!this.#series.isOn) return written || captions[0];
    const { image } = this.#series;
    const shared = captions.find(({ parentElement }) => parentElement!.contains(this));
    return (image && captionBeside(image, captions, this)) ?? (written || shared);
  }

  get #reference(): boolean | 'ghost' {
    return this.attributeReader.parsed('reference', referenceKind) ?? true;
  }

  get #switches(): PuzzleState['switches'] {
    return {
      numbers: this.choices.isOn('numbers'),
      borders: this.choices.isOn('borders', true),
      reference: this.#reference === true,
    };
  }

  #refuse(tile: number | undefined): void {
    this.session.refuse();
    this.#aids.refuse(tile);
    if (tile) this.messenger.announce(() => this.messenger.say('blocked', { tile }));
  }
}
