import { pointIn } from '../../core/gomoku/area.js';
import type { Shown } from '../../core/gomoku/shown.js';
import { type Area, isSameCell } from '../../core/gomoku/tree/index.js';
import type { Cell } from '../../core/grid.js';
import type { AttributeReader } from '../base/attribute-reader.js';
import { type Look, lookOf } from './look.js';
import type { GomokuLook } from './painter.js';
import type { PlaceController } from './place-controller.js';
import { type GomokuScene, sceneOf } from './scene.js';

export interface Switches {
  numbers: boolean;
  coordinates: boolean;
}

export interface DisplayOptions {
  given: AttributeReader;
  place: PlaceController;
  /** The reader's pick of a switch, or else the author's, or else the board's default. */
  isOn(name: keyof Switches): boolean;
  /** False while the board stands in for a file. */
  isSized(): boolean;
  /** Points that must be seen, whatever the view. */
  included(): Cell[];
  texture(): GomokuLook['picture'];
}

/** How the position on show is drawn: which part of the board, with which marks and numbers. */
export class Display {
  readonly #options: DisplayOptions;
  /** What the painter and the input were last made for. */
  #board = '';

  constructor(options: DisplayOptions) {
    this.#options = options;
  }

  /** The position, with the author's `marks` among the file's. */
  get contents(): Shown {
    return { ...this.#options.place.shown, marks: this.#look.marks };
  }

  get area(): Area {
    return this.#look.area;
  }

  get switches(): Switches {
    const { isOn } = this.#options;
    return { numbers: isOn('numbers'), coordinates: isOn('coordinates') };
  }

  get paintersLook(): GomokuLook & { view: Area } {
    const { place, texture } = this.#options;
    const { coordinates } = this.switches;
    return { size: place.shown.size, view: this.area, coordinates, picture: texture() };
  }

  /** For a picture: without the dots that offer variations. */
  get stillScene(): GomokuScene {
    return sceneOf({ ...this.contents, choices: [] }, this.switches);
  }

  /** @param aimedAt the cell of the area that is about to get a stone */
  scene(aimedAt?: Cell): GomokuScene {
    const { contents } = this;
    const point = aimedAt && this.pointOf(aimedAt);
    const isFree = point && !contents.forbidden.some((other) => isSameCell(other, point));
    const ghost = isFree ? { ...point, color: contents.turn } : undefined;
    return sceneOf(contents, { numbers: this.switches.numbers, ghost });
  }

  /** The point of the board that is this cell of the area. */
  pointOf(cell: Cell): Cell {
    return pointIn(this.area, cell);
  }

  noteNewGame(): void {
    this.#board = '';
  }

  /** Whether the game, the area or its coordinates are other than at the last call. */
  takeChange(): boolean {
    const last = this.#board;
    this.#board = JSON.stringify([this.area, this.switches.coordinates]);
    return this.#board !== last;
  }

  get #look(): Look {
    const { given, place, isSized, included } = this.#options;
    return lookOf(given, place.shown, { isSized: isSized(), included: included() });
  }
}
