import type { Cell } from '../../core/grid.js';
import { ease } from '../canvas/drawing.js';
import type { Frame } from '../canvas/painter.js';
import type { TileScene } from './scene.js';

const SLIDE_MILLISECONDS = 120;
const NUDGE_MILLISECONDS = 260;
const GLEAM_MILLISECONDS = 450;
/** How far a refused tile shakes, in cells. */
const NUDGE = 0.06;

const isSame = (one: Cell, other: Cell): boolean => one.x === other.x && one.y === other.y;

const looksSame = (one: TileScene, other: TileScene): boolean =>
  one.pose === other.pose &&
  one.showsNumber === other.showsNumber &&
  one.joins.every((isJoined, side) => isJoined === other.joins[side]);

/** From 1 down to 0, over a time that began at `start`. */
const leftOf = (duration: number, start: number, now: number): number =>
  Math.max(0, 1 - (now - start) / duration);

/** Animates one tile from one scene to the next. */
export class TileMotion {
  tile: TileScene;
  /** In cells. */
  at: Cell;
  gleam = 0;
  isMoving = false;
  #from: Cell;
  readonly #started = { slide: -Infinity, nudge: -Infinity, gleam: -Infinity };

  constructor(tile: TileScene) {
    this.tile = tile;
    this.at = tile.place;
    this.#from = tile.place;
  }

  /** Moves on towards the tile of this scene. Returns whether it now looks different. */
  advance(tile: TileScene, frame: Frame): boolean {
    const { tile: before, at, gleam, isMoving } = this;
    const { now } = frame;
    this.#noteChanges(tile, frame.mayAnimate ? now : -Infinity);
    this.tile = tile;
    const { place } = tile;
    const rest = 1 - ease(now - this.#started.slide, SLIDE_MILLISECONDS);
    const nudge = leftOf(NUDGE_MILLISECONDS, this.#started.nudge, now);
    const shake = NUDGE * nudge * Math.sin(4 * Math.PI * nudge);
    this.at = {
      x: place.x + (this.#from.x - place.x) * rest + shake,
      y: place.y + (this.#from.y - place.y) * rest,
    };
    this.gleam = leftOf(GLEAM_MILLISECONDS, this.#started.gleam, now);
    this.isMoving = rest > 0 || nudge > 0 || this.gleam > 0;
    const isAsItWas = isSame(at, this.at) && gleam === this.gleam && isMoving === this.isMoving;
    return !isAsItWas || !looksSame(before, tile);
  }

  #noteChanges(tile: TileScene, start: number): void {
    const before = this.tile;
    if (!isSame(tile.place, before.place)) {
      this.#from = this.at;
      this.#started.slide = tile.isHeld ? -Infinity : start;
    }
    if (tile.isRefused && !before.isRefused) this.#started.nudge = start;
    if (tile.pose === 'settled' && !isSame(tile.place, before.place)) this.#started.gleam = start;
  }
}
