import type { Cell } from '../../grid.js';
import type { GameLibrary } from '../../saves/library.js';
import type { Search } from '../../search.js';
import type { Session } from '../../session/session.js';
import type { Carried } from '../carried.js';
import type { Gomoku, Refusal } from '../gomoku.js';

/** Searches of one position. `signal` aborts, and `run` gives null, once the position changes. */
export interface Searches {
  readonly signal: { readonly aborted: boolean };
  run<T>(search: Search<T>): Promise<T | null>;
}

/** Why a point cannot be played, where the reader needs telling. */
export type RefusalReason = Exclude<Refusal, 'over' | 'outside'>;

/** The key of a message for the reader. */
export type NoticeKey = 'badFile' | 'unreadGames' | 'tooLargeToKeep';

/** What a board needs from its page. The element gives it, and so can a test. */
export interface BoardHost {
  readonly session: Session<Gomoku>;
  readonly library: GameLibrary<Gomoku, Carried>;
  readonly searches: Searches;
  /** The author's switch, such as `readonly`. */
  isOn(name: string): boolean;
  /** Whether there is a prize, and the author has left the choice of controls to us. */
  guardsPrize(): boolean;
  hasPrize(): boolean;
  /** Whether the reader could come by this value of a setting. */
  mayPick(name: string, value: string): boolean;
  isPersisted(): boolean;
  isInPage(): boolean;
  isNearScreen(): boolean;
  isWatched(): boolean;
  /** The game that the page's address holds, if any. */
  readInvite(): string | null;
  absoluteUrl(url: string): string;
  fetchFile(url: string): Promise<Uint8Array>;
  /** Runs the reading of a text: at once if it is short. */
  runReading<T>(text: string, reading: Search<T>): T | Promise<T>;
  /** Waits so that a move can be seen, but only until the position changes. */
  wait(milliseconds: number): Promise<void>;
  /** `numbers` are those of the games that it is about. */
  notify(key: NoticeKey, cause?: Error, numbers?: string): void;
  /** Tells the author of a mistake. */
  warn(error: Error): void;
  onLinkError(error: Error): void;
  /** The author's file has come, or has failed to. */
  onFileSettled(error?: Error): void;
  onRefuse(point: Cell, reason?: RefusalReason): void;
  onReplayMove(): void;
  /** Something on show has changed without a change to the session. */
  onChange(): void;
}
