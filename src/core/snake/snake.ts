import { GameError } from '../errors.js';
import type { Game, Result } from '../game.js';
import { neighbour, opposite, range } from '../grid.js';
import { createRandom, type Random } from '../random.js';
import type { Options, Report } from '../settings.js';
import { wording } from './errors.js';
import { placeObstacles, START_ROW } from './obstacles.js';
import { readSnakeSetup, type SnakeSettings, START_DIRECTION, START_LENGTH } from './settings.js';

/** A game ends in a draw after this many steps, which bounds the work of replaying a record. */
const MAX_STEPS = 1e6;
/** Steps a second that growth alone never exceeds. */
const SPEED_CAP = 18;

/** Snake. A move is one step, in a direction from 0 to 3: up, right, down, left. */
export class Snake implements Game {
  static readonly tag = 'snake-game';

  /** @internal One number for each straight run: its length and its direction. */
  static pack(history: readonly number[]): number[] {
    const runs: number[] = [];
    history.forEach((direction, step) => {
      if (direction === history[step - 1]) runs[runs.length - 1] += 4;
      else runs.push(direction);
    });
    return runs;
  }

  /** @internal */
  static unpack(runs: number[]): number[] {
    const history = [];
    for (let run of runs) {
      if (history.length + Math.floor(run / 4) >= MAX_STEPS) {
        throw new GameError(wording('tooManySteps', { most: MAX_STEPS }));
      }
      for (; run >= 0; run -= 4) history.push(run % 4);
    }
    return history;
  }

  readonly columns: number;
  readonly rows: number;
  readonly settings: SnakeSettings;
  readonly seed: string;
  readonly history: number[] = [];
  /** @internal Every cell that the snake has been on, in order; its body is the end of this. */
  readonly trail: number[];
  /** Cells, as their place in reading order. */
  readonly food = new Set<number>();
  /** Cells, as their place in reading order. */
  readonly obstacles: number[];
  score = 0;
  /** @internal Whether the last step took food. */
  hasJustEaten = false;
  result: Result | null = null;
  readonly #random: Random;
  /** The empty cells, in no order, and each cell's place in that list or -1. */
  readonly #free: number[];
  readonly #places: number[];

  constructor(options: Options = {}, seed = '', report?: Report) {
    const { size, settings } = readSnakeSetup(options, report);
    const { obstacles, foods } = settings;
    const cells = size.columns * size.rows;
    this.columns = size.columns;
    this.rows = size.rows;
    this.settings = settings;
    this.seed = seed;
    this.#random = createRandom(seed);
    this.#free = range(cells);
    this.#places = range(cells);
    const head = START_ROW * size.columns + Math.min(7, size.columns - 2);
    this.trail = range(START_LENGTH).map((index) => head - START_LENGTH + 1 + index);
    this.obstacles = obstacles ? placeObstacles(size, obstacles, this.#random) : [];
    for (const cell of [...this.trail, ...this.obstacles]) this.#occupy(cell);
    for (let dropped = 0; dropped < foods; dropped++) this.#dropFood();
  }

  get moves(): number {
    return this.history.length;
  }

  get length(): number {
    return START_LENGTH + this.score;
  }

  /** Cells, as their place in reading order, head first. */
  get body(): number[] {
    return this.trail.slice(-this.length).reverse();
  }

  /** The direction of the last step. */
  get direction(): number {
    return this.history.at(-1) ?? START_DIRECTION;
  }

  /** Steps a second at this length. */
  get speed(): number {
    const { speed } = this.settings;
    return Math.max(speed, Math.min(speed * (1 + this.score / 50), 2 * speed, SPEED_CAP));
  }

  get outcome(): { score: number } {
    return { score: this.score };
  }

  /** @internal The cell after `cell` in a direction, or -1 for a wall. */
  next(cell: number, direction: number): number {
    return neighbour(this, cell, direction, this.settings.edges === 'wrap');
  }

  /** @internal Whether a step into this cell would end the game. The tail leaves in time. */
  blocks(cell: number): boolean {
    return !(
      this.#places[cell] >= 0 ||
      this.food.has(cell) ||
      cell === this.trail.at(-this.length)
    );
  }

  /** Takes a step. One that crashes is a move too; reversing is not. */
  play(direction: number): boolean {
    const isDirection = (direction & 3) === direction;
    const isReversal = direction === opposite(this.direction);
    if (this.result || !isDirection || isReversal) return false;
    const cell = this.next(this.trail.at(-1)!, direction);
    this.history.push(direction);
    this.hasJustEaten = this.food.has(cell);
    if (this.blocks(cell)) {
      this.result = 'loss';
      return true;
    }
    if (this.food.delete(cell)) {
      this.score++;
      this.#dropFood();
      if (this.score === this.settings.target || !this.food.size) this.result = 'win';
    } else {
      this.#vacate(this.trail.at(-this.length)!);
      this.#occupy(cell);
    }
    this.trail.push(cell);
    if (this.moves >= MAX_STEPS) this.result ??= 'draw';
    return true;
  }

  #vacate(cell: number): void {
    this.#places[cell] = this.#free.length;
    this.#free.push(cell);
  }

  #occupy(cell: number): void {
    const last = this.#free.pop()!;
    if (last !== cell) {
      const place = this.#places[cell];
      this.#free[place] = last;
      this.#places[last] = place;
    }
    this.#places[cell] = -1;
  }

  /**
   * The first choice does not depend on the path taken, so players of one seed meet the same
   * food. The second keeps the draw uniform, and quick on a crowded board.
   */
  #dropFood(): void {
    const first = this.#random(this.#places.length);
    const second = this.#free[this.#random(this.#free.length)];
    if (second === undefined) return;
    const cell = this.#places[first] < 0 ? second : first;
    this.#occupy(cell);
    this.food.add(cell);
  }
}
