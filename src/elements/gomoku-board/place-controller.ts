import type { ReactiveControllerHost } from 'lit';
import {
  type GameSource,
  nodeOfGame,
  playableAt,
  sourceOfGame,
} from '../../core/gomoku/game-source.js';
import type { Gomoku } from '../../core/gomoku/gomoku.js';
import { LineCursor } from '../../core/gomoku/line-cursor.js';
import { type Shown, shownGame, shownNode } from '../../core/gomoku/shown.js';
import { isSameCell, type TreeNode } from '../../core/gomoku/tree/index.js';
import type { Cell } from '../../core/grid.js';
import { PlaybackController } from '../controllers/replay-controller.js';

export interface PlaceOptions {
  game(): Gomoku;
  /** The file of that game, if it has one that the reader may see. */
  file(): GameSource | undefined;
  /** The milliseconds from one move of a replay to the next. */
  pace(): number;
}

/**
 * The reader's place in the game's tree, and so what is on show. While it is closed, that is the game
 * in play; while it is open, any node. A game without a file is a tree of one line.
 */
export class PlaceController extends PlaybackController {
  isOpen = false;
  readonly #options: PlaceOptions;
  // These are made when they are first needed, as most games are never replayed.
  #source?: GameSource;
  #cursor?: LineCursor;
  #shown?: Shown;

  constructor(host: ReactiveControllerHost, options: PlaceOptions) {
    super(host);
    this.#options = options;
  }

  get source(): GameSource {
    this.#source ??= this.#options.file() ?? sourceOfGame(this.#options.game());
    return this.#source;
  }

  /** To read. It is moved through `move`. */
  get cursor(): LineCursor {
    this.#cursor ??= new LineCursor(nodeOfGame(this.source, this.#options.game()));
    return this.#cursor;
  }

  get shown(): Shown {
    this.#shown ??= this.isOpen
      ? shownNode(this.source.tree, this.cursor.node, this.source.options)
      : shownGame(this.#options.game(), this.#options.file() && this.cursor.node);
    return this.#shown;
  }

  get at(): number {
    return this.cursor.at;
  }

  get end(): number {
    if (!this.isOpen && !this.#options.file()) return this.#options.game().moves;
    return this.cursor.stops.length - 1;
  }

  protected get pace(): number {
    return this.#options.pace();
  }

  /** The game at a node of the line, as the rules see it. */
  gameAt(node: TreeNode): Gomoku {
    return playableAt(this.source.tree, node, this.source.options).game;
  }

  /** Opens the replay, and lets `change` move its cursor. */
  move(change: (cursor: LineCursor) => void): void {
    this.pause();
    change(this.cursor);
    this.isOpen = true;
    this.#shown = undefined;
  }

  seek(stop: number): void {
    this.move((cursor) => cursor.seek(stop));
  }

  goTo(node: TreeNode): void {
    this.move((cursor) => cursor.goTo(node));
  }

  /** Steps onto the file's move at a point. Returns false if it has none there. */
  pick(point: Cell): boolean {
    const { node, stops, at } = this.cursor;
    const isThere = (next?: TreeNode): boolean => isSameCell(next?.move?.point, point);
    const matches = node.children.filter(isThere);
    // Several variations may begin alike; the one that the reader is following comes first.
    const next = matches.includes(stops[at + 1]) ? stops[at + 1] : matches[0];
    if (next) this.goTo(next);
    return next !== undefined;
  }

  /** Goes back to the game in play, which may have changed. */
  close(): void {
    this.pause();
    this.isOpen = false;
    this.#source = undefined;
    this.#cursor = undefined;
    this.#shown = undefined;
  }
}
