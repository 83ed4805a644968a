import { dayNumber } from '../../saves/calendar.js';
import { dailyOrder } from '../../saves/schedule.js';
import { finish, type Search } from '../../search.js';
import { fingerprint } from '../../session/fingerprint.js';
import { reader, wholeNumber } from '../../settings.js';
import { authorsLineOptions, blankGame, type GameRequest } from '../author-game.js';
import { type GameFile, type UnreadGame, unreadGamesOf } from '../formats/index.js';
import { type GameTree, markOf, nodesFrom, type TreeNode, type Verdict } from '../tree/index.js';
import type { Goal } from '../prover/index.js';
import { goalOf, goalParser } from './goal.js';
import { type Problem, problemOf, type ProblemOptions } from './problem.js';

/** A version is hashed in pieces of about this length. Another length would lose stored progress. */
const PIECE_LENGTH = 50_000;

/** What a version knows of a node's verdict. Stored progress depends on it, so it is not `verdictOf`. */
function versionedVerdict(node: TreeNode): Verdict | undefined {
  const { comment = '' } = node;
  if (markOf(node)) return markOf(node);
  if (/\bWRONG\b|^Wrong\b|^\u5931[\u8d25\u6557]/.test(comment)) return 'wrong';
  return /\bRIGHT\b|^Correct\b|^\u6b63\u89e3/.test(comment) ? 'right' : undefined;
}

/** Goes once through every node of a set. */
function* survey(
  trees: GameTree[],
  goal?: Goal,
): Search<{ version: string; hasComments: boolean }> {
  let hasComments = false;
  let facts = '';
  for (const tree of trees) {
    const { size, rules, root } = tree;
    facts += JSON.stringify([size, rules]);
    if ((goalOf(tree) ?? goal) === 'fours') facts += 'fours';
    for (const node of nodesFrom(root)) {
      const { setUp, move, turn, children, comment } = node;
      hasComments ||= Boolean(comment);
      facts += JSON.stringify([setUp, move, turn, versionedVerdict(node), children.length]);
      if (facts.length < PIECE_LENGTH) continue;
      facts = fingerprint(facts);
      yield;
    }
  }
  return { version: fingerprint(facts), hasComments };
}

/** Each game of a file as a problem, or the one that `game` names. */
export class ProblemSet {
  /** Changes with the positions and their answers, and not with the wording of a comment. */
  readonly version: string;
  /** The games that could not be read. A set that has any cannot be won. */
  readonly unread: UnreadGame[];
  readonly #file: GameFile;
  readonly #trees: GameTree[];
  readonly #options: ProblemOptions;
  readonly #problems: Problem[] = [];
  readonly #days = new Map<string, ProblemSet>();

  private constructor(file: GameFile, version: string, options: ProblemOptions) {
    this.version = version;
    this.unread = unreadGamesOf(file);
    this.#file = file;
    this.#trees = file.games.filter(({ unread }) => !unread);
    this.#options = options;
  }

  /** Makes the set, with its first problem ready. */
  static *of(file: GameFile, request: GameRequest): Search<ProblemSet> {
    const read = reader(request.options, request.report);
    const only = read('game', wholeNumber(1, file.games.length));
    const chosen = only ? { games: [file.games[only - 1]] } : file;
    const goal = read('goal', goalParser);
    const { version, hasComments } = yield* survey(chosen.games, goal);
    const options = {
      line: authorsLineOptions(request, blankGame(request)),
      showMove: read('show-move', wholeNumber(0, 9999)),
      goal,
      hasComments,
    };
    const set = new ProblemSet(chosen, version, options);
    if (set.count) set.#problems[0] = yield* problemOf(set.#trees[0], options);
    return set;
  }

  get count(): number {
    return this.#trees.length;
  }

  /** One day's problem as a set of its own, whose games have the day as their seed. */
  onDay(day: string, since?: string): ProblemSet {
    if (!this.#days.has(day)) {
      // A broken game keeps its day, so that mending it moves no other.
      const { games } = this.#file;
      const undated = games.map(() => undefined);
      const [place] = dailyOrder(undated, dayNumber(day), since ? dayNumber(since) : undefined);
      const file = { games: [games[place]] };
      const options = { ...this.#options, line: { ...this.#options.line, seed: day } };
      this.#days.set(
        day,
        new ProblemSet(file, finish(survey(file.games, options.goal)).version, options),
      );
    }
    return this.#days.get(day)!;
  }

  /** From 0. */
  at(index: number): Problem {
    this.#problems[index] ??= finish(problemOf(this.#trees[index], this.#options));
    return this.#problems[index];
  }
}
