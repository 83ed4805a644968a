import { html } from 'lit/html.js';
import { type Cell, cellOf, type Direction, DIRECTIONS } from '../../core/grid.js';
import type { Session } from '../../core/record.js';
import { tidy } from '../../core/settings.js';
import { Snake } from '../../core/snake/snake.js';
import { timeText } from '../shared/clock.js';
import type { Status } from '../shared/events.js';
import type { View } from '../shared/frame.js';
import { GameElement, SHARED_ATTRIBUTES } from '../shared/game-element.js';
import { PAUSE, PLAY } from '../shared/icons.js';
import { isConfirm } from '../shared/keys.js';
import type { Kind } from '../shared/session-element.js';
import type { Easel, Paint } from '../shared/surface.js';
import { counter, withCurrent } from '../shared/toolbar.js';
import { pad, steeringOf, swipes } from './input.js';
import { messages } from './messages.js';
import { surroundings } from './narration.js';
import { createPainter, ripple, stepMilliseconds } from './painter.js';
import { styles } from './styles.js';

export interface SnakeSnapshot {
  readonly columns: number;
  readonly rows: number;
  /** Head first. */
  readonly body: readonly Cell[];
  readonly food: readonly Cell[];
  readonly obstacles: readonly Cell[];
  /** That of the last step. */
  readonly direction: Direction;
  readonly score: number;
}

const kind: Kind<Snake> = {
  Rules: Snake,
  setup: ['size', 'seed', 'speed', 'target', 'edges', 'foods', 'obstacles'],
  width: '640px',
  colors: ['field', 'wall', 'skin', 'fruit'],
  messages,
  styles,
  resumesAs: 'paused',
};

const SPEEDS = [
  [5, 'slow'],
  [8, 'normal'],
  [12, 'fast'],
] as const;
const MAX_QUEUED_TURNS = 3;
const COUNT_IN_BEATS = 3;
const BEAT_MILLISECONDS = 330;

/**
 * Snake: eat, grow, and do not crash.
 *
 * @tag snake-game
 * @csspart pad - The direction buttons that touch screens show.
 * @cssprop --parlor-board - The field.
 * @cssprop --parlor-line - The walls and the obstacles.
 * @cssprop --parlor-snake - The snake.
 * @cssprop --parlor-food - The food.
 */
export class SnakeGame extends GameElement<Snake> {
  /** @internal */
  static override readonly observedAttributes = [...kind.setup, ...SHARED_ATTRIBUTES];

  /**
   * The grid in cells, as `20` or `20x15`. Sides run from 5 to 100.
   * @attr size
   * @default 40x30
   */
  declare size?: number | string;
  /**
   * Pixels or a CSS length. The game is never wider than its container.
   * @attr width
   * @default 640
   */
  declare width?: number | string;
  /**
   * The URL of a background picture.
   * @attr image
   */
  declare image?: string;
  /**
   * Steps a second at the start, up to 100. With `0` there is no clock: each turn is one step.
   * @attr speed
   * @default 8
   */
  declare speed?: number | string;
  /**
   * The score that wins. Without it, only a full board wins.
   * @attr target
   */
  declare target?: number | string;
  /**
   * Whether the edges stop the snake or lead to the far side.
   * @attr edges
   * @default wall
   */
  declare edges?: 'wall' | 'wrap';
  /**
   * How many foods lie on the board.
   * @attr foods
   * @default 1
   */
  declare foods?: number | string;
  /**
   * How many obstacles lie on the board, up to about a quarter of its cells.
   * @attr obstacles
   * @default 0
   */
  declare obstacles?: number | string;

  /** @internal */
  protected readonly kind = kind;
  #turns: number[] = [];
  #beatsLeft = 0;
  #timer = 0;
  readonly #swipe = swipes((direction) => this.status === 'playing' && this.#turn(direction));

  /** A snapshot of the board. */
  get board(): SnakeSnapshot {
    const game = this.shown;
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
    const { status, game } = this;
    if (status !== 'ready' && status !== 'paused') return;
    this.surface.recheckView();
    this.setStatus('playing');
    this.onChange();
    if (game.speed) {
      this.#beatsLeft = status === 'paused' ? COUNT_IN_BEATS : 0;
      this.#schedule(performance.now());
    }
    if (status === 'ready') this.emit('gamestart', { game: this.localName, seed: game.seed });
    if (document.hidden) this.pause();
  }

  /** Pauses a game that is playing. */
  pause(): void {
    if (this.status !== 'playing') return;
    this.setStatus('paused');
    this.onChange();
  }

  /** Steers. Returns false for a reversal, or when the game is over. */
  turn(direction: Direction): boolean {
    return this.#turn(DIRECTIONS.indexOf(tidy(`${direction}`) as Direction));
  }

  /** @internal */
  protected override onConnect(signal: AbortSignal): void {
    this.addEventListener(
      'focusout',
      ({ relatedTarget }) => this.contains(relatedTarget as Node) || this.pause(),
      { signal },
    );
    super.onConnect(signal);
  }

  /** @internal */
  protected override onActivity(): void {
    super.onActivity();
    if (!this.isWatched) this.pause();
  }

  /** @internal */
  protected override setStatus(status: Status): void {
    super.setStatus(status);
    if (status === 'playing') return;
    clearTimeout(this.#timer);
    this.#beatsLeft = 0;
    this.#turns = [];
  }

  /** @internal */
  protected merit({ game }: Session<Snake>): number {
    return game.score;
  }

  /** @internal */
  protected pace(game: Snake): number {
    return stepMilliseconds(game);
  }

  /** @internal */
  protected createPainter(easel: Easel): Paint {
    return createPainter(easel, this.picture.bitmap, () => this.shown);
  }

  /** @internal */
  protected onKey(event: KeyboardEvent): boolean {
    const direction = steeringOf(event);
    const isToggle = isConfirm(event);
    if (direction >= 0) this.#steer(direction);
    else if (isToggle && !event.repeat) this.#toggle();
    return direction >= 0 || isToggle;
  }

  /** @internal */
  protected onPointer(event: PointerEvent): void {
    if (event.type === 'click') this.start();
    this.#swipe(event);
  }

  /** @internal */
  protected view(): View {
    const { text, status, game, best = 0 } = this;
    const { speed, target, edges } = game.settings;
    const isOver = status === 'over';
    const isPlaying = status === 'playing';
    const next = text(isPlaying ? 'pause' : status === 'ready' ? 'start' : 'continue');
    const help = text(speed ? 'snakeHelp' : 'stepHelp');
    const speeds: [number, string][] = SPEEDS.map(([value, key]) => [value, text(key)]);
    return {
      counters: [counter(text('time'), timeText(this.elapsed)), counter(text('best'), best)],
      controls: [
        {
          name: 'pause',
          label: next,
          icon: isPlaying ? PAUSE : PLAY,
          isHidden: isOver,
          run: () => this.#toggle(),
        },
        {
          name: 'speed',
          options: withCurrent(speeds, speed),
          value: speed,
          run: (value) => this.choose('speed', value),
        },
      ],
      label: help,
      title: text(
        isOver
          ? game.result === 'win'
            ? 'won'
            : 'gameOver'
          : status === 'paused'
            ? 'paused'
            : 'snake-game',
      ),
      detail: isOver ? `${text('score')} ${game.score}` : help,
      status:
        isOver || speed ? (status === 'paused' ? text('paused') : '') : surroundings(game, text),
      overlay: html`<div class="cover ${edges}" aria-hidden="true">
        <span class="ring"></span>
        <b part="cover">${isPlaying ? this.#beatsLeft || null : isOver ? null : next}</b>
      </div>`,
      aside: [
        isOver ? '' : pad(text, (direction) => this.#press(direction)),
        counter(text('score'), this.shown.score + (target ? `/${target}` : '')),
      ],
    };
  }

  #toggle(): void {
    if (this.status === 'over') this.restart();
    else if (this.status === 'playing') this.pause();
    else this.start();
  }

  #steer(direction: number): void {
    if (this.status === 'ready' && this.game.speed) this.start();
    this.#turn(direction);
  }

  /** A finger has no Space key, so the pad continues a paused game too. */
  #press(direction: number): void {
    this.focusBoard();
    this.start();
    this.#turn(direction);
  }

  #turn(direction: number): boolean {
    const { game } = this;
    const heading = this.#turns.at(-1) ?? game.direction;
    if (game.result || direction < 0 || direction === (heading ^ 2)) return false;
    if (!game.speed) {
      this.start();
      return this.#step(direction);
    }
    if (direction === heading) return true;
    return this.#turns.length < MAX_QUEUED_TURNS && !!this.#turns.push(direction);
  }

  /** Each step is due a fixed time after the last was due, whatever the screen's frame rate. */
  #schedule(lastDue: number): void {
    const now = performance.now();
    const wait = this.#beatsLeft ? BEAT_MILLISECONDS : stepMilliseconds(this.game);
    // After a stall, catching up would crash the snake before the player saw it move.
    const due = Math.max(lastDue, now - wait / 2) + wait;
    const timer = (this.#timer = setTimeout(() => {
      if (this.#beatsLeft) {
        this.#beatsLeft--;
        this.invalidate();
      } else this.#step(this.#turns.shift() ?? this.game.direction);
      // A listener may have paused the game, or started another.
      if (this.status === 'playing' && timer === this.#timer) this.#schedule(due);
    }, due - now));
  }

  #step(direction: number): boolean {
    const { game } = this;
    const eats = game.food.has(game.next(game.trail.at(-1)!, direction));
    const head = (): Cell => cellOf(game, game.trail.at(-1)!);
    const describe = (): object => ({
      ...head(),
      direction: DIRECTIONS[direction],
      score: game.score,
    });
    const moved = this.commit(direction, describe, { isRoutine: !eats && game.speed > 0 });
    if ((eats || game.result) && this.surface.mayMove) {
      ripple(this.root, head(), game.result === 'win' ? 3 * game.columns : 3);
    }
    this.surface.draw();
    return moved;
  }
}
