import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { colorText, resolveColor, textColorOn } from '../browser/colors.js';

/** Valid CSS colours, as far as the author gives them. */
export interface AuthorsColors {
  /** It beats the page's CSS. */
  accent?: string;
  /** By the names of the skin's colours, whose place they take. The page's CSS beats them. */
  named?: Record<string, string>;
}

export interface ColorOptions {
  colors(): AuthorsColors;
  frame(): HTMLElement | null;
}

type Properties = Record<string, string>;

function namedProperties(frame: HTMLElement, named: Properties): Properties {
  const properties = Object.fromEntries(
    Object.entries(named).map(([name, color]) => [`--_skin-${name}`, color]),
  );
  const accent = named.accent && resolveColor(frame, `var(--parlor-accent, ${named.accent})`);
  if (!accent) return properties;
  return {
    '--_skin-on-accent': colorText(textColorOn(accent)),
    '--_accent-text': 'var(--parlor-accent, currentColor)',
    ...properties,
  };
}

function accentProperties(frame: HTMLElement, color?: string): Properties {
  const accent = color && resolveColor(frame, color);
  if (!accent) return {};
  return {
    '--_accent': colorText(accent),
    '--_on-accent': colorText(textColorOn(accent)),
    '--_accent-text': 'currentColor',
  };
}

/**
 * Gives the frame the author's colours. An accent gets text that can be read on it; and as a pale
 * one suits a button but not a link, links then take the colour of the page's text.
 */
export class ColorController implements ReactiveController {
  readonly #options: ColorOptions;
  #wanted: AuthorsColors = {};
  #applied: Properties = {};

  constructor(host: ReactiveControllerHost, options: ColorOptions) {
    this.#options = options;
    host.addController(this);
  }

  hostUpdate(): void {
    this.#wanted = this.#options.colors();
  }

  hostUpdated(): void {
    const { accent, named = {} } = this.#wanted;
    const frame = this.#options.frame()!;
    const properties = { ...namedProperties(frame, named), ...accentProperties(frame, accent) };
    for (const name of Object.keys({ ...this.#applied, ...properties })) {
      frame.style.setProperty(name, properties[name] ?? '');
    }
    this.#applied = properties;
  }
}
