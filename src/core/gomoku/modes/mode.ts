import { GameError } from '../../errors.js';
import type { Cell } from '../../grid.js';
import type { Search } from '../../search.js';
import { type Progress, resultOf } from '../../session/record.js';
import type { Referee } from '../../session/session.js';
import type { Options } from '../../settings.js';
import { authorsGame, blankGame, readPlace } from '../author-game.js';
import type { Carried } from '../carried.js';
import type { SavedFile } from '../formats/index.js';
import type { GameSource } from '../game-source.js';
import type { Choice, Color, Gomoku } from '../gomoku.js';
import type { ProblemTally } from '../problems/progress.js';
import type { Computer } from './computer.js';
import type { BoardFiles, Origin } from './files.js';
import type { BoardHost, RefusalReason } from './host.js';
import type { TreeReplay } from './tree-replay.js';

/** What all the modes of one board share. */
export interface BoardParts {
  readonly host: BoardHost;
  readonly files: BoardFiles;
  readonly replay: TreeReplay;
  readonly computer: Computer;
}

/** One way to use a board. It says what is shown, what a point does, what is offered and saved. */
export abstract class BoardMode implements Referee<Gomoku> {
  /** Whether the session's game may be played at all. */
  abstract readonly allowsMoves: boolean;
  /** Whether its boards are tries within one game. */
  readonly isOneGame: boolean = false;
  readonly resultOf: Referee<Gomoku>['resultOf'] = resultOf;
  protected readonly host: BoardHost;
  protected readonly files: BoardFiles;
  protected readonly replay: TreeReplay;
  protected readonly computer: Computer;

  constructor({ host, files, replay, computer }: BoardParts) {
    this.host = host;
    this.files = files;
    this.replay = replay;
    this.computer = computer;
  }

  /** Whether the reader can put a stone on the position on show. */
  abstract get takesStone(): boolean;
  /** Whether a drag that begins on the board is for the game, and not for the page. */
  abstract get takesPointer(): boolean;
  /** Points that a cropped view must be widened to. */
  abstract get pointsToShow(): Cell[];
  abstract get gameToReview(): Gomoku;
  /** Whether the control of this name makes sense here. */
  abstract offers(control: string): boolean;
  abstract play(point: Cell): boolean;
  abstract undo(): boolean;
  abstract hint(): Promise<Cell | null>;
  abstract toRecord(): string;
  abstract toFile(format: string): Search<SavedFile>;
  /** What is carried over to the next game. */
  abstract leave(carried: Carried): Carried;
  /** The session has another game. */
  abstract onNewGame(): void;

  get origin(): Origin {
    return this.files.originOf(this.game, this.carried.file);
  }

  /** As much of the game's file as the reader may see. */
  get source(): GameSource | undefined {
    return this.origin.source;
  }

  /** Set while the board is an empty stand-in for the author's file. */
  get awaited(): 'loading' | 'failed' | undefined {
    if (!this.files.isAwaited || !this.isEmpty) return undefined;
    return this.files.authors.state === 'loading' ? 'loading' : 'failed';
  }

  /** Whether the board has no stone and no file of its own. */
  get isEmpty(): boolean {
    return !this.game.stones.length && !this.carried.file;
  }

  /** Whether to hold room for comments: an SGF file is on its way, and they will show at once. */
  get expectsComments(): boolean {
    return this.awaited === 'loading' && /\.sgf\b/i.test(this.files.attributes.src ?? '');
  }

  get problemTally(): ProblemTally | undefined {
    return undefined;
  }

  /** What tells this board's stored games from those of another version of its file. */
  get version(): string | undefined {
    return this.files.version;
  }

  /** Whether a prize, a problem or a friend's game could be won with the computer's advice. */
  get hasStakes(): boolean {
    return false;
  }

  get choices(): Choice[] {
    return [];
  }

  takeChoice(_choice: Choice): boolean {
    return false;
  }

  /** The reader has picked a point, which in a replay may be one of the file's moves. */
  choose(point: Cell): void {
    if (this.replay.isOpen && (this.replay.pick(point) || !this.takesPointer)) return;
    if (this.takesStone) this.play(point);
    else this.refuse(point);
  }

  /** The game that the attributes and the reader's picks ask for. Reports the author's mistakes. */
  deal(options: Options, seed: string, _carried: Carried, opener?: Color): Gomoku {
    const { warn } = this.host;
    const report = (_: string, error: Error): void => warn(error);
    const request = { options, seed, opener, report, isDiagram: !this.allowsMoves };
    const blank = blankGame(request);
    const { authors, isAwaited } = this.files;
    this.files.reportMistakes(report);
    if (authors.file) return authorsGame(request, authors.file, blank).game;
    if (!isAwaited) readPlace(request);
    if (authors.state === 'broken') {
      const attribute = options.position ? 'position' : 'src';
      const value = `${options[attribute]}`.slice(0, 80);
      warn(new GameError('invalidSource', { attribute, value, cause: authors.fault.message }));
    }
    return blank;
  }

  /** Checks a stored game before it is shown. */
  resume(
    progress: Progress<Gomoku>,
    _carried: Carried,
    hasWon: boolean,
  ): { progress: Progress<Gomoku>; hasWon: boolean } {
    return { progress, hasWon };
  }

  /** Starts any search that is due. Called when the position or the board's visibility changes. */
  think(): void {}

  /** The board is back in a page, after its removal had ended all searches. */
  onReturn(): void {}

  protected get game(): Gomoku {
    return this.host.session.game;
  }

  protected get carried(): Carried {
    return this.host.library.state.carried;
  }

  /** Whether the rules allow a stone here. Tells the reader why not. */
  protected checkPoint(game: Gomoku, point: Cell): boolean {
    const refusal = game.refusal(point);
    if (refusal && refusal !== 'outside' && refusal !== 'over') this.refuse(point, refusal);
    return !refusal;
  }

  protected refuse(point: Cell, reason?: RefusalReason): void {
    this.host.session.refuse();
    this.host.onRefuse(point, reason);
  }
}
