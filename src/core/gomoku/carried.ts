import { mergeProgress, readProgress, type SetProgress } from './problems/progress.js';
import type { Rounds } from './rounds.js';

/** Which file a game is from: one that was opened, or without `id` the author's. */
export interface FileReference {
  /** Which game of the file, from 1. Without it, the one that `game` names. */
  number?: number;
  id?: string;
  /** Absent if the file is too large to store. */
  text?: string;
}

/** What a gomoku board stores with each game. */
export interface Carried extends Rounds {
  file?: FileReference;
  problems?: SetProgress;
  /** In a game by link: the reader has sent their move. */
  isSent?: boolean;
}

export const readCarried = (stored: unknown): Carried => ({ ...(stored as Carried) });

/** Keeps the problems that another tab has solved. */
export function mergeCarried(own: Carried, stored: Carried): Carried {
  if (!stored.problems) return own;
  const problems = mergeProgress(readProgress(own.problems), readProgress(stored.problems));
  return { ...own, problems };
}
