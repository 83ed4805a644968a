/**
 * A resumable search. It yields after every millisecond or so of work and is bounded by nodes,
 * so its result is the same on every machine, however it is sliced.
 */
export type Search<T> = Generator<void, T, void>;

/** Runs a search to its end, without a pause. */
export function finish<T>(search: Search<T>): T {
  for (;;) {
    const step = search.next();
    if (step.done) return step.value;
  }
}
