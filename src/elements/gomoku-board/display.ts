import { pointIn } from '../../core/gomoku/area.js';
import type { Board } from '../../core/gomoku/modes/board.js';
import type { Shown } from '../../core/gomoku/shown.js';
import { type Area, isSameCell } from '../../core/gomoku/tree/index.js';
import type { Cell } from '../../core/grid.js';
import type { AttributeReader } from '../base/attribute-reader.js';
import { type Look, lookOf } from './look.js';
import type { GomokuLook } from './painter.js';
import { type GomokuScene, sceneOf } from './scene.js';

export interface Switches {
  numbers: boolean;
  coordinates: boolean;
}

export interface DisplayOptions {
  attributeReader: AttributeReader;
  board: Board;
  /** The reader's pick of a switch, or else the author's, or else the fallback. */
  isOn(name: keyof Switches, fallback: boolean): boolean;
  texture(): GomokuLook['picture'];
}

/** How the position on show is drawn: which part of the board, with which marks and numbers. */
export class Display {
  readonly #options: DisplayOptions;
  /** What the painter and the input were last made for. */
  #lastLayout = '';

  constructor(options: DisplayOptions) {
    this.#options = options;
  }

  /** The position, with the author's `marks` among the file's. */
  get contents(): Shown {
    return { ...this.#options.board.replay.shown, marks: this.#look.marks };
  }

  get area(): Area {
    return this.#look.area;
  }

  get switches(): Switches {
    const { isOn, board } = this.#options;
    const { isAnnotated, showsCoordinates } = board;
    return {
      numbers: isOn('numbers', isAnnotated),
      coordinates: isOn('coordinates', showsCoordinates),
    };
  }

  get paintersLook(): GomokuLook & { view: Area } {
    const { board, texture } = this.#options;
    const { coordinates } = this.switches;
    return { size: board.replay.shown.size, view: this.area, coordinates, picture: texture() };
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
    const advised = this.#options.board.analysis?.advice?.moves;
    return sceneOf(contents, { numbers: this.switches.numbers, ghost, advised });
  }

  /** The point of the board that is this cell of the area. */
  pointOf(cell: Cell): Cell {
    return pointIn(this.area, cell);
  }

  noteNewGame(): void {
    this.#lastLayout = '';
  }

  /** Whether the game, the area or its coordinates are other than at the last call. */
  hasLayoutChanged(): boolean {
    const last = this.#lastLayout;
    this.#lastLayout = JSON.stringify([this.area, this.switches.coordinates]);
    return this.#lastLayout !== last;
  }

  get #look(): Look {
    const { attributeReader, board } = this.#options;
    const options = { isSized: !board.mode.awaited, included: board.pointsToShow };
    return lookOf(attributeReader, board.replay.shown, options);
  }
}
