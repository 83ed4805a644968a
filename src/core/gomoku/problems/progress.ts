// How far a reader has come with a set of problems. It is stored as it is, with the game.

/** How a try has ended. `shown`: the reader asked for the solution. */
export type Ending = 'right' | 'wrong' | 'shown';

/** Problems count from 0. */
export interface SetProgress {
  /** How often the reader has started the set again. Within a run, the lists only grow. */
  run: number;
  /** Those that were solved before their solution was seen. */
  solved: number[];
  /** Those whose solution was seen first, and which this run can no longer count. */
  shown: number[];
  /** The one on the board. */
  current: number;
  ending?: Ending;
  /** How many moves the try had when it went wrong. Those after it are the refutation. */
  wrongAt?: number;
  /** An earlier run has won the set. */
  wasWon?: true;
  /** In a daily series, the version of the day's problem, which the author may replace. */
  version?: string;
}

/** How many problems a set has, how many are solved, and how many were given up for their solution. */
export interface ProblemTally {
  count: number;
  solved: number;
  shown: number;
}

/** The detail of `problemend`. */
export interface ProblemEndDetail {
  game: string;
  /** Which problem of the set, from 1. */
  index: number;
  /** Whether the try was right, and the solution had not been shown. */
  solved: boolean;
}

const ENDINGS: unknown[] = ['right', 'wrong', 'shown'];

export const newRun = (run = 0): SetProgress => ({ run, solved: [], shown: [], current: 0 });

/** Reads the valid parts of a stored value, for a set of `count` problems. */
export function readProgress(stored: unknown, count = Infinity): SetProgress {
  const { run, solved, shown, current, ending, wrongAt, wasWon, version } = (stored ??
    {}) as Partial<SetProgress>;
  const isIndex = (value: unknown): value is number =>
    Number.isInteger(value) && (value as number) >= 0 && (value as number) < count;
  const indexes = (list: unknown): number[] =>
    Array.isArray(list) ? [...new Set(list.filter(isIndex))] : [];
  return {
    run: Number.isInteger(run) ? run! : 0,
    solved: indexes(solved),
    shown: indexes(shown),
    current: isIndex(current) ? current : 0,
    ending: ENDINGS.includes(ending) ? ending : undefined,
    wrongAt: ending === 'wrong' && Number.isInteger(wrongAt) ? wrongAt : undefined,
    wasWon: wasWon === true || undefined,
    version: typeof version === 'string' ? version : undefined,
  };
}

const isOpen = ({ solved, shown }: SetProgress, index: number): boolean =>
  !solved.includes(index) && !shown.includes(index);

export function endTry(progress: SetProgress, ending: Ending): SetProgress {
  const { current, solved, shown } = progress;
  if (ending === 'wrong' || !isOpen(progress, current)) return { ...progress, ending };
  return ending === 'right'
    ? { ...progress, ending, solved: [...solved, current] }
    : { ...progress, ending, shown: [...shown, current] };
}

/** The next other problem that can still be solved, going round the set. */
export function nextOpen(progress: SetProgress, count: number): number | undefined {
  for (let step = 1; step < count; step++) {
    const index = (progress.current + step) % count;
    if (isOpen(progress, index)) return index;
  }
}

/** This tab's progress with what another tab has stored. A later run replaces an earlier one. */
export function mergeProgress(own: SetProgress, stored: SetProgress): SetProgress {
  if (own.run > stored.run) return own;
  const { run, solved, shown, wasWon } = stored;
  if (own.run < run) return { ...own, run, solved, shown, wasWon };
  const isNews = (index: number): boolean => isOpen(stored, index);
  return {
    ...own,
    solved: [...solved, ...own.solved.filter(isNews)],
    shown: [...shown, ...own.shown.filter(isNews)],
  };
}
