/** One CSS `:state()` of an element. It does nothing in browsers from before mid-2024. */
export class CustomState {
  readonly #states?: CustomStateSet;

  constructor(internals: ElementInternals) {
    this.#states = internals.states;
  }

  set(name: string): void {
    try {
      this.#states?.clear();
      this.#states?.add(name);
    } catch {
      // Older browsers have `states`, but throw for a name that does not begin with `--`.
    }
  }
}
