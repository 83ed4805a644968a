import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { GameError } from '../../../core/errors.js';
import { wording } from '../../../core/gomoku/errors.js';
import type { GameSource } from '../../../core/gomoku/game-source.js';
import type { Gomoku } from '../../../core/gomoku/gomoku.js';
import { hintFor, judgeMove, solutionOf } from '../../../core/gomoku/problems/judge.js';
import { isTryAt, type Problem, tryAt } from '../../../core/gomoku/problems/problem.js';
import type { ProblemSet } from '../../../core/gomoku/problems/problem-set.js';
import {
  type Ending,
  endTry,
  newRun,
  readProgress,
  type SetProgress,
} from '../../../core/gomoku/problems/progress.js';
import { sourceOfLine, sourceOfTry } from '../../../core/gomoku/problems/try-source.js';
import { type Cell, indexOf } from '../../../core/grid.js';
import type { Search } from '../../../core/search.js';
import { type Change, changesPosition } from '../../../core/session/events.js';
import type { Carried } from '../../../core/gomoku/profile.js';
import type { GameLibrary } from '../../../core/saves/library.js';
import type { Progress } from '../../../core/session/record.js';
import type { Session } from '../../../core/session/session.js';
import { delay } from '../../browser/slices.js';
import type { SearchController } from '../../controllers/search-controller.js';
import type { PlaceController } from '../place-controller.js';

/** A reply that came at once would hide the move before it. */
const REPLY_MILLISECONDS = 450;

export interface ProblemOptions {
  session: Session<Gomoku>;
  library: GameLibrary<Gomoku, Carried>;
  searches: SearchController;
  place: PlaceController;
  /** Nothing unless the board poses problems and their file is there. */
  set(): ProblemSet | undefined;
  isNear(): boolean;
  warn(error: Error): void;
}

/**
 * Poses a set's problems, one try at a time. A try is the session's game; the set's progress is the
 * match state that is stored with it. Only a move made here and now is ever judged.
 */
export class ProblemController implements ReactiveController {
  /** The moves of the solution that is on show, if one is. */
  solution: Cell[] = [];
  readonly #host: ReactiveControllerHost;
  readonly #options: ProblemOptions;
  /** The problems whose solution has been sought, with what was found. */
  readonly #solutions = new WeakMap<Problem, Cell[] | null>();
  #isChecking = false;
  #wasRemoved = false;
  #source?: GameSource;
  /** How many moves have answered the reader's last. */
  #replies = 0;
  /** What the next try starts from, if not the same problem. */
  #wanted?: SetProgress;
  /** A set is one game: its time, its help and its place in the statistics outlast a try. */
  #totals?: Pick<Progress, 'elapsed' | 'assisted'>;

  constructor(host: ReactiveControllerHost, options: ProblemOptions) {
    this.#host = host;
    this.#options = options;
    host.addController(this);
    options.session.subscribe((change) => this.#follow(change));
  }

  get count(): number {
    return this.#options.set()?.count ?? 0;
  }

  get progress(): SetProgress {
    return readProgress(this.#options.library.state.carried.problems, this.count);
  }

  get problem(): Problem | undefined {
    return this.#options.set()?.at(this.progress.current);
  }

  get takesMoves(): boolean {
    return this.count > 0 && !this.progress.ending;
  }

  /** As much of the problem's file as the reader may see. */
  get source(): GameSource | undefined {
    const { problem } = this;
    const { game } = this.#options.session;
    if (!problem || !isTryAt(problem, game)) return undefined;
    this.#source ??= sourceOfTry(problem, game, this.#replies);
    return this.#source;
  }

  /** The board for a new try. */
  createGame(): Gomoku | undefined {
    const { set, warn } = this.#options;
    const unread = set()?.unread;
    if (unread) warn(unread);
    return this.problem && tryAt(this.problem);
  }

  hintSearch(): Search<Cell | null> | undefined {
    return this.problem && hintFor(this.problem, this.#options.session.game);
  }

  /** A new game has been asked for: another try, or after the set's win the set again. */
  leaveTry(): Carried {
    const { session } = this.#options;
    const { progress } = this;
    const next = this.#wanted ?? (session.hasWon ? newRun(progress.run + 1) : progress);
    const { elapsed, assisted } = session;
    this.#wanted = undefined;
    this.#totals = next.run === progress.run ? { elapsed, assisted } : undefined;
    return { problems: { ...next, ending: undefined } };
  }

  /** From 0. */
  goTo(current: number): void {
    this.#begin({ ...this.progress, current });
  }

  startOver(): void {
    this.#begin(newRun(this.progress.run + 1));
  }

  /** Plays it in the replay, where it is no move of the game. Returns false if there is none. */
  async showSolution(): Promise<boolean> {
    const { session, library, searches, place } = this.#options;
    const problem = this.problem!;
    const { signal } = searches;
    const line = this.#solutions.get(problem) ?? (await searches.run(solutionOf(problem)));
    if (!line) return signal.aborted;
    const isOpenTry = !this.progress.ending && session.game.history.length > 0;
    if (isOpenTry) this.#end('shown');
    // A listener to `problemend` may have posed another.
    if (this.problem !== problem) return true;
    this.#store(endTry(this.progress, 'shown'));
    library.restart();
    this.#store(endTry(this.progress, 'shown'));
    session.assist();
    const solved = tryAt(problem);
    for (const point of line) solved.place(point);
    const { source, task } = sourceOfLine(problem, solved);
    this.#source = source;
    this.solution = line;
    place.close();
    place.goTo(task);
    place.play();
    return true;
  }

  /** Judging stops when the element is removed, so the move that awaited it is made again. */
  hostConnected(): void {
    if (this.#wasRemoved) this.#settle();
    this.#wasRemoved = false;
  }

  hostDisconnected(): void {
    this.#wasRemoved = true;
  }

  hostUpdated(): void {
    const { problem } = this;
    if (!problem?.isBare || this.#solutions.has(problem) || this.#isChecking) return;
    if (this.#options.isNear()) void this.#check(problem);
  }

  /** Warns the author of a position that no reader could solve. */
  async #check(problem: Problem): Promise<void> {
    const { searches, warn } = this.#options;
    const { signal } = searches;
    const number = this.progress.current + 1;
    this.#isChecking = true;
    const line = await searches.run(solutionOf(problem));
    this.#isChecking = false;
    if (!signal.aborted) this.#solutions.set(problem, line);
    if (!signal.aborted && !line) warn(new GameError(wording('noForcedWin', { number })));
    if (this.#options.isNear()) this.#host.requestUpdate();
  }

  #begin(progress: SetProgress): void {
    this.#wanted = progress;
    this.#options.library.restart();
  }

  #store(problems: SetProgress): void {
    this.#options.library.carry({ problems });
  }

  get #isComplete(): boolean {
    return this.progress.solved.length === this.count;
  }

  #follow(change: Change): void {
    if (!changesPosition(change)) return;
    this.#source = undefined;
    this.solution = [];
    if (!this.#options.session.isJudged) return;
    if (change.type === 'replace') this.#settle();
    if (change.type !== 'move') return;
    this.#replies = change.isComputers ? this.#replies + 1 : 0;
    if (!change.isComputers) void this.#judge();
  }

  /** Makes a game that was dealt, or came from the store, agree with the set's progress. */
  #settle(): void {
    const { session } = this.#options;
    const { problem } = this;
    const totals = this.#totals;
    this.#totals = undefined;
    if (!problem) return;
    const game = this.#trustedPartOf(session.game, problem);
    this.#replies = game.history.length && game.turn !== game.settings.opponent ? 1 : 0;
    const hasWon = this.#isComplete;
    if (game === session.game && hasWon === session.hasWon && !totals) return;
    const { elapsed, assisted } = totals ?? session;
    session.replace({ ...session.progress, elapsed, assisted, game }, hasWon);
  }

  /** A move that was never judged is taken back. */
  #trustedPartOf(game: Gomoku, problem: Problem): Gomoku {
    if (!isTryAt(problem, game)) return tryAt(problem);
    const isUnjudged = !this.progress.ending && game.history.length % 2 === 1;
    return isUnjudged ? tryAt(problem, game.history.slice(0, -1)) : game;
  }

  async #judge(): Promise<void> {
    const { session, searches } = this.#options;
    const { game } = session;
    const judgement = await searches.run(judgeMove(this.problem!, game));
    if (!judgement) return;
    const { verdict, replies } = judgement;
    if (verdict === 'wrong') this.#end(verdict);
    for (const { x, y } of replies) {
      const { signal } = searches;
      await delay(REPLY_MILLISECONDS, signal);
      if (signal.aborted || session.game !== game) return;
      session.play(indexOf(game, x, y), { isComputers: true });
    }
    if (verdict === 'right' && session.game === game) this.#end(verdict);
  }

  #end(ending: Ending): void {
    const wasComplete = this.#isComplete;
    const progress = endTry(this.progress, ending);
    const index = progress.current + 1;
    const solved = ending === 'right' && progress.solved.includes(progress.current);
    this.#store(progress);
    this.#options.session.endTry({ index, solved }, this.#isComplete && !wasComplete);
    // Another tab has had the win.
    if (wasComplete) this.#settle();
  }
}
