/** Each from 0 to 1. */
export interface Rgb {
  red: number;
  green: number;
  blue: number;
}

function luminanceOf({ red, green, blue }: Rgb): number {
  const linear = (value: number): number =>
    value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}

/** The ratio that WCAG defines, from 1 to 21. */
export function contrastOf(one: Rgb, other: Rgb): number {
  const ratio = (luminanceOf(one) + 0.05) / (luminanceOf(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

export const BLACK: Rgb = { red: 0, green: 0, blue: 0 };
export const WHITE: Rgb = { red: 1, green: 1, blue: 1 };

/** Black or white, whichever contrasts more. That is at least 4.5 on any colour. */
export const textColorOn = (color: Rgb): Rgb =>
  contrastOf(color, WHITE) >= contrastOf(color, BLACK) ? WHITE : BLACK;

export const colorText = ({ red, green, blue }: Rgb): string =>
  `rgb(${[red, green, blue].map((value) => Math.round(value * 255)).join(' ')})`;

/** Any CSS colour as it comes out on this element, made opaque and brought into sRGB. */
export function resolveColor(element: HTMLElement, color: string): Rgb | undefined {
  // `flood-color` has no effect on HTML, and forced colours do not override it.
  element.style.floodColor = `color-mix(in srgb, ${color}, ${color})`;
  const channels = /^color\(srgb (\S+) (\S+) ([^\s)]+)/.exec(getComputedStyle(element).floodColor);
  if (!channels) return undefined;
  const [red, green, blue] = channels.slice(1).map((text) => Math.min(1, Math.max(0, +text || 0)));
  return { red, green, blue };
}

function parentOf(element: Element): Element | undefined {
  const { host } = element.getRootNode() as ShadowRoot;
  return element.assignedSlot ?? element.parentElement ?? host;
}

/** The background colours of an element's ancestors, as CSS layers over `lowest`. */
export function backgroundBehind(element: Element, lowest: string): string {
  const layers: string[] = [];
  for (let node: Element | undefined = element; node; node = parentOf(node)) {
    layers.push(`linear-gradient(${getComputedStyle(node).backgroundColor} 0 0)`);
  }
  return [...layers, lowest].join(', ');
}
