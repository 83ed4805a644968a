import { fingerprint } from '../../session/fingerprint.js';
import { reader, wholeNumber } from '../../settings.js';
import { blankGame, type GameRequest, lineOptionsOf } from '../author-game.js';
import type { GameFile } from '../formats/index.js';
import {
  type GameTree,
  type LineOptions,
  nodesFrom,
  type TreeNode,
  verdictOf,
} from '../tree/index.js';
import { type Problem, problemOf } from './problem.js';

function versionOf(trees: GameTree[]): string {
  const describe = (node: TreeNode): unknown[] => {
    const { setUp, move, turn, children } = node;
    return [setUp, move, turn, verdictOf(node), children.length];
  };
  const games = trees.map(({ size, rules, root }) => [
    size,
    rules,
    [...nodesFrom(root)].map(describe),
  ]);
  return fingerprint(JSON.stringify(games));
}

/** Each game of a file as a problem, or the one that `game` names. */
export class ProblemSet {
  /** Changes with the positions and their answers, and not with the wording of a comment. */
  readonly version: string;
  readonly #trees: GameTree[];
  readonly #options: LineOptions;
  readonly #showMove?: number;
  readonly #problems: Problem[] = [];

  constructor({ games }: GameFile, request: GameRequest) {
    const read = reader(request.options, request.report);
    const only = read('game', wholeNumber(1, games.length));
    const blank = blankGame(request);
    // The author's rules beat the file's.
    const rules = request.options.rules ? blank.settings.rules : undefined;
    this.#trees = only ? [games[only - 1]] : games;
    this.#options = { ...lineOptionsOf(request, blank), rules };
    this.#showMove = read('show-move', wholeNumber(0, 9999));
    this.version = versionOf(this.#trees);
  }

  get count(): number {
    return this.#trees.length;
  }

  /** From 0. */
  at(index: number): Problem {
    this.#problems[index] ??= problemOf(this.#trees[index], this.#options, this.#showMove);
    return this.#problems[index];
  }
}
