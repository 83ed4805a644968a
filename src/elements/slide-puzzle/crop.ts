import { wording } from '../../core/puzzle/errors.js';
import type { Parser } from '../../core/settings.js';
import type { Focus, Offset } from '../canvas/drawing.js';

export const cssPosition: Parser<string> = {
  accepts: wording('cssPosition'),
  parse(text) {
    const position = text.replace(/\s*,\s*/g, ' ').replace(/([a-z])-([a-z])/g, '$1 $2');
    return CSS.supports('object-position', position) ? position : undefined;
  },
};

/** Reads `30%`, `10px` or `calc(100% - 10px)`. */
function offsetOf(computed = '50%'): Offset {
  const terms = computed.replace(/- /g, '-');
  const amount = (unit: RegExp): number => Number(unit.exec(terms)?.[1] ?? 0);
  return { share: amount(/(-?[\d.]+)%/) / 100, pixels: amount(/(-?[\d.]+)px/) };
}

/** Resolves a CSS position to offsets, by setting it on `probe` and reading the computed style. */
export function focusOf(position: string | undefined, probe: HTMLElement): Focus | undefined {
  if (!position) return undefined;
  probe.style.objectPosition = position;
  const [x, y] = getComputedStyle(probe).objectPosition.match(/calc\(.*?\)|\S+/g) ?? [];
  probe.style.objectPosition = '';
  return { x: offsetOf(x), y: offsetOf(y) };
}
