/** One CSS `:state()` of an element. Browsers from before mid-2024 go without. */
export class CustomState {
  readonly #states?: CustomStateSet;

  constructor(element: HTMLElement) {
    this.#states = element.attachInternals?.().states;
  }

  set(name: string): void {
    try {
      this.#states?.clear();
      this.#states?.add(name);
    } catch {
      // Some have the set, but refuse a name that does not begin with two dashes.
    }
  }
}
