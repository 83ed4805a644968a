// What a learner's play is worth to the platform.
import type { OverDetail } from '../../src/core/session/events.js';
import type { ProblemTally } from '../../src/core/gomoku/problems/progress.js';
import type { Result } from './platform.js';

const percent = (part: number, whole: number): number => Math.floor((100 * part) / whole);

/** A problem whose solution was shown counts as done, but not as solved. */
export const resultOfProblems = ({ count, solved, shown }: ProblemTally): Result => ({
  score: percent(solved, count),
  isComplete: solved + shown === count,
});

/** A snake has points, and may have a target for them. Any other game is won or not. */
export function resultOfGame(
  { result, score }: Pick<OverDetail, 'result'> & { score?: number },
  target?: number,
): Result {
  if (result === 'win') return { score: 100, isComplete: true };
  if (score === undefined) return { score: 0, isComplete: false };
  if (target) return { score: percent(score, target), isComplete: false };
  return { score: Math.min(score, 100), isComplete: true };
}
