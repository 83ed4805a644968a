import { cellOf, DIRECTIONS } from '../../core/grid.js';
import type { Session } from '../../core/record.js';
import { Snake } from '../../core/snake/snake.js';
import type { View } from '../shared/frame.js';
import { isConfirm } from '../shared/keys.js';
import type { Driver, Kit } from '../shared/kit.js';
import type { Easel, Paint } from '../shared/surface.js';
import { steeringOf, swipes } from './input.js';
import { messages } from './messages.js';
import { createPainter, ripple, stepMilliseconds } from './painter.js';
import { styles } from './styles.js';
import { viewOf } from './view.js';

export const SETUP_NAMES = ['size', 'seed', 'speed', 'target', 'edges', 'foods', 'obstacles'];

const MAX_QUEUED_TURNS = 3;
const COUNT_IN_BEATS = 3;
const BEAT_MILLISECONDS = 330;

/** Turns keys, swipes and the passing of time into the snake's steps. */
export class SnakeDriver implements Driver<Snake> {
  readonly Rules = Snake;
  readonly setupNames = SETUP_NAMES;
  readonly defaultWidth = '640px';
  readonly swatches = ['field', 'wall', 'skin', 'fruit'];
  readonly messages = messages;
  readonly styles = styles;
  readonly resumesAs = 'paused';
  readonly pace = stepMilliseconds;
  /** What is left of the count-in. */
  beatsLeft = 0;
  readonly #kit: Kit<Snake>;
  #turns: number[] = [];
  #timer = 0;
  readonly #swipe = swipes(
    (direction) => this.#kit.table.status === 'playing' && this.turn(direction),
  );

  constructor(kit: Kit<Snake>) {
    this.#kit = kit;
    kit.element.addEventListener('focusout', ({ relatedTarget }) => {
      if (!kit.element.contains(relatedTarget as Node)) this.pause();
    });
  }

  start(): void {
    const { table, surface } = this.#kit;
    const { status, game } = table;
    if (status !== 'ready' && status !== 'paused') return;
    surface.recheckView();
    table.change('playing');
    if (game.speed) {
      this.beatsLeft = status === 'paused' ? COUNT_IN_BEATS : 0;
      this.#schedule(performance.now());
    }
    if (status === 'ready') table.fire(['gamestart', { game: Snake.tag, seed: game.seed }]);
    if (document.hidden) this.pause();
  }

  pause(): void {
    if (this.#kit.table.status === 'playing') this.#kit.table.change('paused');
  }

  toggle(): void {
    const { table } = this.#kit;
    if (table.status === 'over') table.restart();
    else if (table.status === 'playing') this.pause();
    else this.start();
  }

  turn(direction: number): boolean {
    const { game } = this.#kit.table;
    const heading = this.#turns.at(-1) ?? game.direction;
    if (game.result || direction < 0 || direction === (heading ^ 2)) return false;
    if (!game.speed) return this.#step(direction);
    if (direction === heading) return true;
    return this.#turns.length < MAX_QUEUED_TURNS && !!this.#turns.push(direction);
  }

  merit({ game }: Session<Snake>): number {
    return game.score;
  }

  createView(): View {
    return viewOf(this.#kit, this);
  }

  createPainter(easel: Easel): Paint {
    return createPainter(this.#kit, easel);
  }

  onKey(event: KeyboardEvent): boolean {
    const { status, game } = this.#kit.table;
    const direction = steeringOf(event);
    if (direction >= 0) {
      if (status === 'ready' && game.speed) this.start();
      // Turns must not pile up unseen during a pause.
      if (status !== 'paused' || !game.speed) this.turn(direction);
    } else if (!isConfirm(event)) return false;
    // A Space that was meant as a pause must not wipe a win away.
    else if (!event.repeat && game.result !== 'win') this.toggle();
    return true;
  }

  onPointer(event: PointerEvent): void {
    if (event.type === 'click') this.start();
    this.#swipe(event);
  }

  onChange(): void {
    if (this.#kit.table.status === 'playing') return;
    clearTimeout(this.#timer);
    this.beatsLeft = 0;
    this.#turns = [];
  }

  onActivity(): void {
    if (!this.#kit.screen.isWatched) this.pause();
  }

  /** Each step is due a fixed time after the last was due, whatever the screen's frame rate. */
  #schedule(lastDue: number): void {
    const { table, screen } = this.#kit;
    const now = performance.now();
    const wait = this.beatsLeft ? BEAT_MILLISECONDS : stepMilliseconds(table.game);
    // After a stall, catching up would crash the snake before the player saw it move.
    const due = Math.max(lastDue, now - wait / 2) + wait;
    const timer = (this.#timer = setTimeout(() => {
      if (this.beatsLeft) {
        this.beatsLeft--;
        screen.invalidate();
      } else this.#step(this.#turns.shift() ?? table.game.direction);
      // A listener may have paused the game, or started another.
      if (table.status === 'playing' && timer === this.#timer) this.#schedule(due);
    }, due - now));
  }

  #step(direction: number): boolean {
    const { table, screen, surface } = this.#kit;
    const { game } = table;
    const head = (): number => game.trail.at(-1)!;
    const eats = game.food.has(game.next(head(), direction));
    const moved = table.commit(
      direction,
      () => ({ ...cellOf(game, head()), direction: DIRECTIONS[direction], score: game.score }),
      { isRoutine: !eats && game.speed > 0 },
    );
    if ((eats || game.result) && surface.mayMove) {
      ripple(screen.root, cellOf(game, head()), game.result === 'win' ? 3 * game.columns : 3);
    }
    surface.draw();
    return moved;
  }
}
