import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { colorText, resolveColor, textColorOn } from '../browser/colors.js';

export interface AccentOptions {
  /** A valid CSS colour, if the author gives one. */
  color(): string | undefined;
  frame(): HTMLElement | null;
}

/** Gives the frame the author's accent, and text that can be read on it. */
export class AccentController implements ReactiveController {
  readonly #options: AccentOptions;
  #wanted?: string;
  #isApplied = false;

  constructor(host: ReactiveControllerHost, options: AccentOptions) {
    this.#options = options;
    host.addController(this);
  }

  hostUpdate(): void {
    this.#wanted = this.#options.color();
  }

  hostUpdated(): void {
    const wanted = this.#wanted;
    if (!wanted && !this.#isApplied) return;
    const frame = this.#options.frame()!;
    const accent = wanted ? resolveColor(frame, wanted) : undefined;
    this.#isApplied = accent !== undefined;
    frame.style.setProperty('--_accent', accent ? colorText(accent) : '');
    frame.style.setProperty('--_on-accent', accent ? colorText(textColorOn(accent)) : '');
    // A light accent suits a button but is unreadable as text, so links take the text's colour.
    frame.style.setProperty('--_accent-text', accent ? 'currentColor' : '');
  }
}
