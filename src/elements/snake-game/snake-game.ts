import { GameError } from '../../core/errors.js';
import { type Cell, cellOf, type Direction, DIRECTIONS } from '../../core/grid.js';
import type { Change } from '../../core/session/events.js';
import { tidy } from '../../core/settings.js';
import { Snake } from '../../core/snake/snake.js';
import { fitsSize, SIZES } from '../../core/snake/variants.js';
import { GameElement } from '../base/game-element.js';
import type { GameSetup } from '../base/game-setup.js';
import type { GameView } from '../base/game-view.js';
import type { BoardShape } from '../base/host-style.js';
import { property } from '../base/property.js';
import { isConfirm } from '../browser/keys.js';
import { focusBoard } from '../browser/parts.js';
import type { Painter, PaintTarget } from '../canvas/painter.js';
import { ReplayController } from '../controllers/replay-controller.js';
import { frameStyles } from '../templates/styles.js';
import type { SnakeKey } from './catalog.js';
import { definition } from './definition.js';
import { showStep } from './effects.js';
import { FoodController } from './food-controller.js';
import { steeringOf, swipes } from './input.js';
import { createPainter } from './painter.js';
import { RotationController } from './rotation-controller.js';
import { sceneOf, type SnakeScene, stepMilliseconds } from './scene.js';
import { skins } from './skins.js';
import { StepController } from './step-controller.js';
import { styles } from './styles.js';
import { type SnakeActions, type SnakeState, viewOf } from './view.js';

export interface SnakeSnapshot {
  readonly columns: number;
  readonly rows: number;
  /** Head first. */
  readonly body: readonly Cell[];
  readonly food: readonly Cell[];
  readonly obstacles: readonly Cell[];
  /** The direction of the last step. */
  readonly direction: Direction;
  readonly score: number;
}

/**
 * Snake: eat, grow, and do not crash.
 *
 * @tag snake-game
 * @csspart pad - The direction buttons that touch screens show.
 * @csspart cover - The word over the board before play, and the count-in.
 * @cssprop --parlor-board - The field.
 * @cssprop --parlor-line - The walls and the obstacles.
 * @cssprop --parlor-snake - The snake.
 * @cssprop --parlor-food - The food.
 * @key Arrow keys, W, A, S, D - Steer, and start a game that is ready.
 * @key Space, Enter - Start, pause or continue; after a crash, set up a new game.
 */
export class SnakeGame extends GameElement<Snake, SnakeKey, SnakeScene> {
  static override styles = [frameStyles, skins, styles];

  /**
   * The grid in cells, as `20` or `20x15`. Sides run from 5 to 100. [A phone](screens.md#the-size-on-a-phone) starts on `20x15`.
   * @default 40x30
   */
  @property({ attribute: 'size' }) declare size?: number | string;
  /**
   * Pixels or a CSS length. The game is never wider than its container.
   * @default 640
   */
  @property({ attribute: 'width' }) declare width?: number | string;
  /** The URL of a background picture. */
  @property({ attribute: 'image' }) declare image?: string;
  /** A picture's URL, or one emoji, in place of the apple. */
  @property({ attribute: 'food-image' }) declare foodImage?: string;
  /**
   * Steps a second at the start, up to 100. With `0` there is no clock: each turn is one step.
   * @default 8
   */
  @property({ attribute: 'speed' }) declare speed?: number | string;
  /** The score that wins. Without it, only a full board wins. */
  @property({ attribute: 'target' }) declare target?: number | string;
  /**
   * Whether the edges stop the snake or lead to the far side.
   * @default wall
   */
  @property({ attribute: 'edges' }) declare edges?: 'wall' | 'wrap';
  /**
   * How many foods lie on the board.
   * @default 1
   */
  @property({ attribute: 'foods' }) declare foods?: number | string;
  /**
   * How many obstacles lie on the board, up to about a quarter of its cells.
   * @default 0
   */
  @property({ attribute: 'obstacles' }) declare obstacles?: number | string;

  protected readonly setup: GameSetup<Snake> = {
    deal: (options, seed) => new Snake(options, seed, this.warnings.report),
    suits: (control) => control !== 'size' || fitsSize(this.library.author.settings, SIZES[0]),
  };

  protected readonly replay = new ReplayController(this, {
    session: this.session,
    pace: stepMilliseconds,
  });

  readonly #steps = new StepController(this, this.session);

  readonly #touch = matchMedia('(any-pointer: coarse)');

  readonly #food = new FoodController(this, {
    wanted: () => this.attributeReader.text('food-image'),
    isNear: () => this.visibility.isNear,
    onChange: () => this.canvas.reset(),
    onError: ({ message: cause }) =>
      this.warnings.warn(new GameError('invalidPicture', { attribute: 'food-image', cause })),
  });

  readonly #swipe = swipes((direction) => this.#steerByHand(direction));

  readonly #actions: SnakeActions = {
    pick: this.choices.pickAll,
    toggle: () => this.#toggle(),
    pause: () => this.session.pause(),
    playAgain: () => this.#playAgain(),
    pressPad: (direction) => this.#steerByHand(direction),
  };

  #wasNewBest = false;

  constructor() {
    super(definition);
    this.session.subscribe((change) => this.#showStep(change));
    this.visibility.subscribe(() => {
      if (!this.visibility.isWatched) this.session.pause();
    });
    new RotationController(this, () => this.session.pause());
    this.addEventListener('focusout', ({ relatedTarget }) => {
      if (!this.contains(relatedTarget as Node)) this.session.pause();
    });
  }

  /** A snapshot of the board. */
  get board(): SnakeSnapshot {
    this.applyPendingSetup();
    const game = this.replay.shown;
    const cells = (indices: Iterable<number>): Cell[] =>
      [...indices].map((index) => cellOf(game, index));
    return {
      columns: game.columns,
      rows: game.rows,
      body: cells(game.body),
      food: cells(game.food),
      obstacles: cells(game.obstacles),
      direction: DIRECTIONS[game.direction],
      score: game.score,
    };
  }

  /** Starts the game, or continues it after a short count-in. */
  start(): void {
    if (this.status !== 'ready' && this.status !== 'paused') return;
    this.visibility.recheck();
    this.session.start();
    if (document.hidden) this.pause();
  }

  /** Pauses a game that is playing. */
  pause(): void {
    this.applyPendingSetup();
    this.session.pause();
  }

  /** Steers. Returns false for a reversal, or when the game is over. */
  turn(direction: Direction): boolean {
    this.applyPendingSetup();
    return this.#steps.turn(DIRECTIONS.indexOf(tidy(`${direction}`) as Direction));
  }

  protected get boardShape(): BoardShape {
    return { size: this.session.game };
  }

  protected createView(): GameView {
    const state: SnakeState = {
      say: this.messenger.say,
      status: this.session.status,
      progress: this.session.progress,
      shown: this.replay.shown,
      authorsSettings: this.library.author.settings,
      best: this.library.earnings.best,
      isNewBest: this.#isNewBest,
      beatsLeft: this.#steps.beatsLeft,
      hasTouch: this.#touch.matches,
    };
    return viewOf(state, this.#actions);
  }

  protected createScene(): SnakeScene {
    return sceneOf(this.replay.shown);
  }

  protected createPainter(target: PaintTarget): Painter<SnakeScene> {
    const { game } = this.session;
    return createPainter(target, {
      size: game,
      obstacles: game.obstacles,
      picture: this.picture.bitmap,
      food: this.#food.picture,
    });
  }

  protected onKey(event: KeyboardEvent): boolean {
    if (this.replay.isOpen) return this.replay.onKey(event);
    const { status, game } = this.session;
    const direction = steeringOf(event);
    if (direction >= 0) {
      if (status === 'ready' && game.speed) this.start();
      // Turns must not pile up unseen during a pause.
      if (status !== 'paused' || !game.speed) this.#steer(direction);
      return true;
    }
    // Do not restart after a win: the Space may have been meant as a pause.
    if (isConfirm(event) && !event.repeat && game.result !== 'win') this.#toggle();
    return isConfirm(event);
  }

  protected onPointer(event: PointerEvent): void {
    if (this.replay.isOpen) return;
    if (event.type === 'click') this.start();
    this.#swipe(event);
  }

  get #isNewBest(): boolean {
    return this.library.state.bestResult === 'beaten';
  }

  #steer(direction: number): void {
    if (!this.#steps.turn(direction) && this.session.status !== 'over') this.session.refuse();
  }

  /** Touch has no Space key, so the pad or a swipe also continues a paused game. */
  #steerByHand(direction: number): void {
    if (this.status === 'over') return;
    focusBoard(this);
    this.start();
    this.#steer(direction);
  }

  #toggle(): void {
    if (this.status === 'over') this.library.playAgain();
    else if (this.status === 'playing') this.pause();
    else this.start();
  }

  #playAgain(): void {
    this.library.playAgain();
    this.#steps.countIn();
    this.start();
  }

  #showStep(change: Change): void {
    const hasBeatenBest = this.#isNewBest && !this.#wasNewBest;
    this.#wasNewBest = this.#isNewBest;
    if (change.type !== 'move' || change.isRoutine || !this.canvas.mayAnimate) return;
    showStep(this.shadowRoot!, this.session.game, change.facts, hasBeatenBest);
  }
}
