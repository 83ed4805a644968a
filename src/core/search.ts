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

/** Counts work, in tokens, nodes or the like, and says when it is time to yield. */
export class Pace {
  #work = 0;

  isDue(work = 1): boolean {
    this.#work += work;
    if (this.#work < 2000) return false;
    this.#work = 0;
    return true;
  }
}

/** A loop that pauses, for a visit that is quick and items that may be millions. */
export function* visitEach<T>(items: Iterable<T>, visit: (item: T) => void): Search<void> {
  const pace = new Pace();
  for (const item of items) {
    visit(item);
    if (pace.isDue()) yield;
  }
}
