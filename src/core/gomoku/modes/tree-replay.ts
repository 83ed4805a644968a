import { type GameSource, nodeOfGame, playableAt, sourceOfGame } from '../game-source.js';
import type { Gomoku } from '../gomoku.js';
import { LineCursor } from '../line-cursor.js';
import { type Shown, shownGame, shownNode } from '../shown.js';
import { isSameCell, type TreeNode } from '../tree/index.js';
import type { Cell } from '../../grid.js';

export interface TreeReplayOptions {
  game(): Gomoku;
  /** The file of that game, if it has one that the reader may see. */
  file(): GameSource | undefined;
  /** Called before each step, and as it closes. */
  onMove(): void;
}

/**
 * Steps through a game's tree. Closed, it shows the game in play; open, any node. A game without a
 * file is a tree of one line.
 */
export class TreeReplay {
  isOpen = false;
  readonly #options: TreeReplayOptions;
  // These are made when they are first needed, as most games are never replayed.
  #source?: GameSource;
  #cursor?: LineCursor;
  #shown?: Shown;

  constructor(options: TreeReplayOptions) {
    this.#options = options;
  }

  get source(): GameSource {
    this.#source ??= this.#options.file() ?? sourceOfGame(this.#options.game());
    return this.#source;
  }

  /** Only `move` may change it. */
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

  /** The node on show, while the replay is open. */
  get node(): TreeNode | undefined {
    return this.isOpen ? this.cursor.node : undefined;
  }

  /** The game at a node of the line, as the rules see it. */
  gameAt(node: TreeNode): Gomoku {
    return playableAt(this.source.tree, node, this.source.options).game;
  }

  /** Opens the replay, and lets `change` move its cursor. */
  move(change: (cursor: LineCursor) => void): void {
    this.#options.onMove();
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
    this.#options.onMove();
    this.isOpen = false;
    this.#source = undefined;
    this.#cursor = undefined;
    this.#shown = undefined;
  }
}
