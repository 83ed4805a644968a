import { dayNumber } from '../../saves/calendar.js';
import { dailyOrder } from '../../saves/schedule.js';
import { finish, type Search } from '../../search.js';
import { fingerprint } from '../../session/fingerprint.js';
import { reader, wholeNumber } from '../../settings.js';
import { authorsLineOptions, blankGame, type GameRequest } from '../author-game.js';
import type { GameFile } from '../formats/index.js';
import { type GameTree, nodesFrom, verdictOf } from '../tree/index.js';
import { type Problem, problemOf, type ProblemOptions } from './problem.js';

/** A version is hashed in pieces of about this length. Another length would lose stored progress. */
const PIECE_LENGTH = 50_000;

/** Goes once through every node of a set. */
function* survey(trees: GameTree[]): Search<{ version: string; hasComments: boolean }> {
  let hasComments = false;
  let facts = '';
  for (const { size, rules, root } of trees) {
    facts += JSON.stringify([size, rules]);
    for (const node of nodesFrom(root)) {
      const { setUp, move, turn, children, comment } = node;
      hasComments ||= Boolean(comment);
      facts += JSON.stringify([setUp, move, turn, verdictOf(node), children.length]);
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
  /** Why the file's later games are not in the set, if it has some that could not be read. */
  readonly unread?: GameFile['unread'];
  readonly #trees: GameTree[];
  readonly #options: ProblemOptions;
  readonly #problems: Problem[] = [];
  readonly #days = new Map<string, ProblemSet>();

  private constructor({ games, unread }: GameFile, version: string, options: ProblemOptions) {
    this.version = version;
    this.unread = unread;
    this.#trees = games;
    this.#options = options;
  }

  /** Makes the set, with its first problem ready. */
  static *of(file: GameFile, request: GameRequest): Search<ProblemSet> {
    const read = reader(request.options, request.report);
    const only = read('game', wholeNumber(1, file.games.length));
    const chosen = only ? { games: [file.games[only - 1]] } : file;
    const { version, hasComments } = yield* survey(chosen.games);
    const options = {
      line: authorsLineOptions(request, blankGame(request)),
      showMove: read('show-move', wholeNumber(0, 9999)),
      hasComments,
    };
    const set = new ProblemSet(chosen, version, options);
    set.#problems[0] = yield* problemOf(chosen.games[0], options);
    return set;
  }

  get count(): number {
    return this.#trees.length;
  }

  /** One day's problem as a set of its own, whose games have the day as their seed. */
  onDay(day: string, since?: string): ProblemSet {
    if (!this.#days.has(day)) {
      const undated = this.#trees.map(() => undefined);
      const [place] = dailyOrder(undated, dayNumber(day), since ? dayNumber(since) : undefined);
      const file = { games: [this.#trees[place]], unread: this.unread };
      const options = { ...this.#options, line: { ...this.#options.line, seed: day } };
      this.#days.set(day, new ProblemSet(file, finish(survey(file.games)).version, options));
    }
    return this.#days.get(day)!;
  }

  /** From 0. */
  at(index: number): Problem {
    this.#problems[index] ??= finish(problemOf(this.#trees[index], this.#options));
    return this.#problems[index];
  }
}
