/** A field that was given another value. */
interface Assignment {
  undo(): void;
  redo(): void;
}

interface Step<Place> {
  assignments: Assignment[];
  before: Place;
  after: Place;
}

/** Gives a field a value, in a way that can be undone. Lists are replaced, never changed. */
export type Assign = <Target, Key extends keyof Target>(
  target: Target,
  key: Key,
  value: Target[Key],
) => void;

/**
 * Undo and redo. It keeps what each step assigned, so a step costs the same in a file of any size.
 * `Place` is where the author was, to take them back there.
 */
export class History<Place> {
  readonly #done: Step<Place>[] = [];
  #undone: Step<Place>[] = [];
  /** A step on this topic joins the last one, as the letters of a comment do. */
  #openTopic?: string;

  get canUndo(): boolean {
    return this.#done.length > 0;
  }

  get canRedo(): boolean {
    return this.#undone.length > 0;
  }

  /** `edit` returns the place that it leads to. If it throws, all that it did is taken back. */
  record(before: Place, edit: (assign: Assign) => Place, topic?: string): Place {
    const assignments: Assignment[] = [];
    const assign: Assign = (target, key, value) => {
      const old = target[key];
      const setTo = (content: typeof value) => (): void => {
        target[key] = content;
      };
      assignments.push({ undo: setTo(old), redo: setTo(value) });
      target[key] = value;
    };
    try {
      const after = edit(assign);
      if (topic && topic === this.#openTopic) this.#done.at(-1)!.assignments.push(...assignments);
      else this.#done.push({ assignments, before, after });
      this.#openTopic = topic;
      this.#undone = [];
      return after;
    } catch (error) {
      takeBack(assignments);
      throw error;
    }
  }

  /** Makes the next step one of its own. */
  closeStep(): void {
    this.#openTopic = undefined;
  }

  undo(): Place | undefined {
    const step = this.#done.pop();
    if (!step) return undefined;
    takeBack(step.assignments);
    this.#undone.push(step);
    this.closeStep();
    return step.before;
  }

  redo(): Place | undefined {
    const step = this.#undone.pop();
    if (!step) return undefined;
    for (const assignment of step.assignments) assignment.redo();
    this.#done.push(step);
    return step.after;
  }
}

function takeBack(assignments: Assignment[]): void {
  for (const assignment of [...assignments].reverse()) assignment.undo();
}
