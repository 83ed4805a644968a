import { fingerprint } from '../../session/fingerprint.js';
import { reader, wholeNumber } from '../../settings.js';
import { authorsLineOptions, blankGame, type GameRequest } from '../author-game.js';
import type { GameFile } from '../formats/index.js';
import { type GameTree, nodesFrom, type TreeNode, verdictOf } from '../tree/index.js';
import { type Problem, problemOf, type ProblemOptions } from './problem.js';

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

const hasComments = ({ root }: GameTree): boolean =>
  [...nodesFrom(root)].some(({ comment }) => comment);

/** Each game of a file as a problem, or the one that `game` names. */
export class ProblemSet {
  /** Changes with the positions and their answers, and not with the wording of a comment. */
  readonly version: string;
  /** Why the file's later games are not in the set, if it has some that could not be read. */
  readonly unread?: Error;
  readonly #trees: GameTree[];
  readonly #options: ProblemOptions;
  readonly #problems: Problem[] = [];

  constructor({ games, unread }: GameFile, request: GameRequest) {
    const read = reader(request.options, request.report);
    const only = read('game', wholeNumber(1, games.length));
    const blank = blankGame(request);
    this.#trees = only ? [games[only - 1]] : games;
    this.#options = {
      line: authorsLineOptions(request, blank),
      showMove: read('show-move', wholeNumber(0, 9999)),
      hasComments: this.#trees.some(hasComments),
    };
    this.version = versionOf(this.#trees);
    this.unread = only ? undefined : unread;
  }

  get count(): number {
    return this.#trees.length;
  }

  /** From 0. */
  at(index: number): Problem {
    this.#problems[index] ??= problemOf(this.#trees[index], this.#options);
    return this.#problems[index];
  }
}
