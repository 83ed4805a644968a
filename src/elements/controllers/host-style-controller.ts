import type { ReactiveController, ReactiveControllerHost } from 'lit';

/**
 * Sets the custom properties that differ from element to element. They go in a sheet of its own,
 * because the `style` attribute is the page's.
 */
export class HostStyleController implements ReactiveController {
  readonly #host: ReactiveControllerHost & Element;
  readonly #declarations: () => Record<string, string | number | undefined>;
  readonly #sheet = new CSSStyleSheet();
  #rule = '';

  constructor(
    host: ReactiveControllerHost & Element,
    declarations: () => Record<string, string | number | undefined>,
  ) {
    this.#host = host;
    this.#declarations = declarations;
    host.addController(this);
  }

  hostUpdate(): void {
    const root = this.#host.shadowRoot!;
    if (!root.adoptedStyleSheets.includes(this.#sheet)) {
      root.adoptedStyleSheets = [...root.adoptedStyleSheets, this.#sheet];
    }
    const declarations = Object.entries(this.#declarations())
      .filter(([, value]) => value !== undefined)
      .map(([name, value]) => `${name}:${value}`);
    const rule = `:host{${declarations.join(';')}}`;
    if (rule !== this.#rule) this.#sheet.replaceSync(rule);
    this.#rule = rule;
  }
}
