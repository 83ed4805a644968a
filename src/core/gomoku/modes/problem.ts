import { GameError } from '../../errors.js';
import type { Result } from '../../game.js';
import { type Cell, indexOf } from '../../grid.js';
import type { Progress } from '../../session/record.js';
import type { Options } from '../../settings.js';
import type { Carried } from '../carried.js';
import { wording } from '../errors.js';
import type { GameSource } from '../game-source.js';
import { Gomoku } from '../gomoku.js';
import { breaksGoal, foulsAfter, hintFor, judgeMove, solutionOf } from '../problems/judge.js';
import { isTryAt, type Problem, tryAt } from '../problems/problem.js';
import {
  type Ending,
  endTry,
  newRun,
  type ProblemEndDetail,
  type ProblemTally,
  readProgress,
  type SetProgress,
} from '../problems/progress.js';
import { sourceOfLine, sourceOfTry } from '../problems/try-source.js';
import { isSameCell, type TreeNode } from '../tree/index.js';
import type { Origin } from './files.js';
import type { Searches } from './host.js';
import { PlayMode } from './play.js';

/** A reply that came at once would hide the move before it. */
const REPLY_MILLISECONDS = 450;

/** They would give the answer away, or let a move go unjudged. */
const NOT_OFFERED = ['undo', 'opponent', 'level', 'invite', 'open', 'save', 'review', 'analysis'];

/**
 * Poses a set of problems. Each try is the session's game, and the set's progress is stored with it.
 * The whole set is one game, which is won with its last problem.
 */
export class ProblemMode extends PlayMode {
  override readonly isOneGame = true;
  /** The solutions that have been searched for. Null where none was found. */
  readonly #solutions = new WeakMap<Problem, Cell[] | null>();
  #judging?: Searches['signal'];
  #checking?: Searches['signal'];
  #solutionOnShow?: { game: Gomoku; line: Cell[]; source: GameSource };
  /** A forbidden move of the file that the reader has tried, after so many moves of a try. */
  #triedFoul?: { game: Gomoku; moves: number; node?: TreeNode };

  /** 0 while the file is not there. */
  get count(): number {
    return this.files.problems?.count ?? 0;
  }

  get progress(): SetProgress {
    return this.#progressIn(this.carried);
  }

  get problem(): Problem | undefined {
    return this.files.problems?.at(this.progress.current);
  }

  get isComplete(): boolean {
    return this.#winsSet(this.progress.solved);
  }

  /** The numbers of the unreadable games, once they alone keep the reader from winning the set. */
  get missingGames(): number[] {
    const { unread = [] } = this.files.problems ?? {};
    return this.progress.solved.length === this.count ? unread.map(({ number }) => number) : [];
  }

  /** Whether the try went wrong because its last move was no four. */
  get hasBrokenGoal(): boolean {
    const { problem, game } = this;
    const { wrongAt } = this.progress;
    return !!wrongAt && breaksGoal(problem!, tryAt(problem!, game.history.slice(0, wrongAt)));
  }

  override get problemTally(): ProblemTally {
    const { solved, shown } = this.progress;
    return { count: this.count, solved: solved.length, shown: shown.length };
  }

  override get hasStakes(): boolean {
    return !this.isComplete;
  }

  override get origin(): Origin {
    return {};
  }

  /** The moves of this try, with the author's notes on them. */
  override get source(): GameSource | undefined {
    const { problem, game } = this;
    if (!problem || !isTryAt(problem, game)) return undefined;
    if (this.#solutionOnShow?.game === game) return this.#solutionOnShow.source;
    const { length } = game.history;
    const readersLast = this.progress.wrongAt ?? (length % 2 || !length ? length : length - 1);
    return sourceOfTry(problem, game, length - readersLast, this.#foulOnShow(problem));
  }

  override get pointsToShow(): Cell[] {
    const solution = this.#solutionOnShow?.game === this.game ? this.#solutionOnShow.line : [];
    return [...super.pointsToShow, ...solution];
  }

  /** A daily series keeps its stored games as problems are added. */
  override get version(): string | undefined {
    const { problems, isDailySeries } = this.files;
    if (!problems) return super.version;
    return isDailySeries ? 'daily' : problems.version;
  }

  override offers(control: string): boolean {
    // Each problem says who moves first, so a link must not.
    return control !== 'first' && !NOT_OFFERED.includes(control);
  }

  override play(point: Cell): boolean {
    const { game } = this;
    if (!super.play(point)) {
      if (this.isPersonsTurn) this.#noteFoul(point);
      return false;
    }
    // A listener to the move may have begun another try.
    if (this.game === game) void this.#judge(game);
    return true;
  }

  override async hint(): Promise<Cell | null> {
    return this.isPersonsTurn ? this.computer.hint(hintFor(this.problem!, this.game)) : null;
  }

  /** A five wins only a try. The set's win comes by `#end`. */
  override readonly resultOf = (_: Progress<Gomoku>, hasWon: boolean): Result | null =>
    hasWon ? 'win' : null;

  override deal(options: Options, seed: string, carried: Carried): Gomoku {
    const blank = super.deal(options, seed, {});
    const set = this.files.problems;
    return set ? this.#tryAt(set.at(this.#progressIn(carried).current)) : blank;
  }

  /** A new game is another try; after the win, the whole set again. */
  override leave(carried: Carried): Carried {
    const progress = this.#progressIn(carried);
    return {
      problems: this.host.session.hasWon ? this.#nextRun : { ...progress, ending: undefined },
    };
  }

  /** Makes a stored try agree with the set's progress. A move that was never judged is taken back. */
  override resume(
    stored: Progress<Gomoku>,
    carried: Carried,
  ): { progress: Progress<Gomoku>; hasWon: boolean } {
    const { current, solved, ending } = this.#progressIn(carried);
    const problem = this.files.problems?.at(current);
    if (!problem) return { progress: stored, hasWon: false };
    const { history } = stored.game;
    const judged = !ending && history.length % 2 ? history.slice(0, -1) : history;
    const game = this.#tryAt(problem, isTryAt(problem, stored.game) ? judged : []);
    return { progress: { ...stored, game }, hasWon: this.#winsSet(solved) };
  }

  /** Warns the author of a position that no reader could solve. */
  override think(): void {
    const { problem } = this;
    const isDue = problem?.isBare && !this.#solutions.has(problem) && this.host.isNearScreen();
    if (isDue && this.#checking?.aborted !== false) void this.#check(problem);
  }

  override onReturn(): void {
    const isUnjudged = !this.progress.ending && this.game.history.length % 2 === 1;
    if (isUnjudged && this.#judging?.aborted) this.#catchUp();
  }

  /** From 0. */
  goTo(current: number): void {
    this.#beginTry({ ...this.progress, current, ending: undefined });
  }

  startOver(): void {
    this.host.library.startOver({ problems: this.#nextRun });
  }

  /** Opens the replay at the start of the solution. Its moves are not played in the game. */
  async showSolution(): Promise<'shown' | 'none' | 'cancelled'> {
    const { searches, session } = this.host;
    const problem = this.problem!;
    const { signal } = searches;
    const line = this.#solutions.get(problem) ?? (await searches.run(solutionOf(problem)));
    if (!line) return signal.aborted ? 'cancelled' : 'none';
    if (!this.progress.ending && this.game.history.length) this.#end('shown');
    // A listener to `problemend` may have posed another problem.
    if (this.problem !== problem) return 'cancelled';
    this.#beginTry(endTry(this.progress, 'shown'));
    session.assist();
    const solved = tryAt(problem);
    for (const point of line) solved.place(point);
    const { source, task } = sourceOfLine(problem, solved, foulsAfter(problem, solved)[0]);
    this.#solutionOnShow = { game: this.game, line, source };
    this.replay.close();
    this.replay.goTo(task);
    return 'shown';
  }

  protected override get isOpenToMoves(): boolean {
    return this.count > 0 && !this.game.result && !this.progress.ending;
  }

  protected override get fixedMoves(): number {
    return Infinity;
  }

  protected override beforeMove(): void {}

  /** It has the author's seed or its day, so that a server can tell whose try it was. */
  #tryAt(problem: Problem, moves: readonly number[] = []): Gomoku {
    const { author, state } = this.host.library;
    return tryAt(problem, moves, state.selected.day ?? author.seed);
  }

  #progressIn({ problems }: Carried): SetProgress {
    const progress = readProgress(problems, this.count);
    const version = this.files.isDailySeries ? this.files.problems?.version : undefined;
    if (!version) return progress;
    const isOfOtherProblem = (progress.version ?? version) !== version;
    return { ...(isOfOtherProblem ? newRun(progress.run + 1) : progress), version };
  }

  #winsSet(solved: number[]): boolean {
    return this.files.problems?.unread.length === 0 && solved.length === this.count;
  }

  #noteFoul(point: Cell): void {
    const { game } = this;
    const node = foulsAfter(this.problem!, game).find(({ move }) => isSameCell(move!.point, point));
    this.#triedFoul = { game, moves: game.history.length, node };
    this.host.onChange();
  }

  #foulOnShow(problem: Problem): TreeNode | undefined {
    const { game } = this;
    if (this.progress.ending) return foulsAfter(problem, game)[0];
    const tried = this.#triedFoul;
    return tried?.game === game && tried.moves === game.history.length ? tried.node : undefined;
  }

  get #nextRun(): SetProgress {
    const { run, wasWon, version } = this.progress;
    return { ...newRun(run + 1), version, wasWon: this.isComplete || wasWon || undefined };
  }

  #beginTry(problems: SetProgress): void {
    const { library, session } = this.host;
    const game = this.#tryAt(this.files.problems!.at(problems.current));
    library.goOn({ ...session.progress, game }, { carried: { problems }, hasWon: this.isComplete });
  }

  #catchUp(): void {
    const { library, session } = this.host;
    const { progress, hasWon } = this.resume(session.progress, this.carried);
    library.goOn(progress, { hasWon });
  }

  async #check(problem: Problem): Promise<void> {
    const { searches, warn, onChange } = this.host;
    const { signal } = searches;
    const number = this.progress.current + 1;
    this.#checking = signal;
    const line = await searches.run(solutionOf(problem));
    if (signal.aborted) return;
    this.#solutions.set(problem, line);
    if (!line) warn(new GameError(wording('noForcedWin', { number })));
    onChange();
  }

  async #judge(game: Gomoku): Promise<void> {
    const { session, searches, wait } = this.host;
    this.#judging = searches.signal;
    const judgement = await searches.run(judgeMove(this.problem!, game));
    if (!judgement || this.game !== game) return;
    const { verdict, replies } = judgement;
    if (verdict === 'wrong') this.#end(verdict);
    for (const { x, y } of replies) {
      const { signal } = searches;
      await wait(REPLY_MILLISECONDS);
      if (signal.aborted || this.game !== game) return;
      session.play(indexOf(game, x, y), { isComputers: true });
    }
    if (verdict === 'right' && this.game === game) this.#end(verdict);
  }

  #end(ending: Ending): void {
    const { library, session } = this.host;
    const wasWonInAnotherTab = this.isComplete;
    const wrongAt = ending === 'wrong' ? this.game.history.length : undefined;
    library.carry({ problems: { ...endTry(this.progress, ending), wrongAt } });
    const { current, solved, wasWon } = this.progress;
    const isSolved = ending === 'right' && solved.includes(current);
    const detail: ProblemEndDetail = { game: Gomoku.tag, index: current + 1, solved: isSolved };
    session.rule({
      event: { type: 'problemend', detail },
      isSuccess: isSolved,
      winsGame: this.isComplete && !wasWonInAnotherTab,
      isRepeatWin: wasWon,
    });
    if (wasWonInAnotherTab) this.#catchUp();
  }
}
