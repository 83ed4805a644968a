import type { Search } from '../../search.js';

/** The same search, which ends with null as soon as it is no longer wanted. */
export function* watched<T>(search: Search<T>, isWanted: () => boolean): Search<T | null> {
  while (isWanted()) {
    const step = search.next();
    if (step.done) return step.value;
    yield;
  }
  return null;
}
