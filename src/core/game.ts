import type { Size } from './grid.js';
import type { Options, Report, Settings } from './settings.js';

/** How a game ended, for the person playing. */
export type Result = 'win' | 'loss' | 'draw';

/** What every rule class offers. Its settings, seed and history are all there is to a game. */
export interface Game extends Size {
  readonly settings: Settings;
  readonly seed: string;
  /** The moves made, each as the number that `play` took. */
  readonly history: readonly number[];
  /** The count that players see. */
  readonly moves: number;
  readonly result: Result | null;
  /** The game's own fields of `gameover`. */
  readonly outcome?: object;
  /** Makes a move, or returns false and changes nothing. */
  play(move: number): boolean;
  /** Takes back the last move, or returns false if there is none. Only games of turns have it. */
  undo?(): boolean;
}

export interface GameClass<G extends Game = Game> {
  new (options?: Options, seed?: string, report?: Report): G;
  /** The game's name in records and events. */
  readonly tag: string;
  /** A shorter form of a history, for records, and its inverse. */
  pack?(history: readonly number[]): number[];
  unpack?(packed: number[]): number[];
}
