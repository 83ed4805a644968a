import type { Parser } from '../../core/settings.js';
import type { Context } from '../canvas/drawing.js';

/** Along one side: a share of what does not fit, and CSS pixels more. */
interface Offset {
  share: number;
  pixels: number;
}

/** What a crop keeps. */
export interface Focus {
  x: Offset;
  y: Offset;
}

const MIDDLE = { share: 0.5, pixels: 0 };

export const cssPosition: Parser<string> = {
  accepts: { code: 'cssPosition' },
  parse(text) {
    const position = text.replace(/\s*,\s*/g, ' ').replace(/([a-z])-([a-z])/g, '$1 $2');
    return CSS.supports('object-position', position) ? position : undefined;
  },
};

/** Reads `30%`, `10px` or `calc(100% - 10px)`. */
function offsetOf(computed = '50%'): Offset {
  const terms = computed.replaceAll('- ', '-');
  const amount = (unit: RegExp): number => Number(unit.exec(terms)?.[1] ?? 0);
  return { share: amount(/(-?[\d.]+)%/) / 100, pixels: amount(/(-?[\d.]+)px/) };
}

/** Has the browser work out the words and units of a position, on an element that it borrows. */
export function focusOf(position: string | undefined, probe: HTMLElement): Focus {
  if (!position) return { x: MIDDLE, y: MIDDLE };
  probe.style.objectPosition = position;
  const [x, y] = getComputedStyle(probe).objectPosition.match(/calc\(.*?\)|\S+/g) ?? [];
  probe.style.objectPosition = '';
  return { x: offsetOf(x), y: offsetOf(y) };
}

/** Fills the canvas with a picture, cropped and never stretched. No offset leaves a bare strip. */
export function crop(
  context: Context,
  picture: ImageBitmap | HTMLCanvasElement,
  focus: Focus,
): void {
  const { width, height } = context.canvas;
  const scale = Math.max(width / picture.width, height / picture.height);
  const across = picture.width * scale;
  const down = picture.height * scale;
  const start = (excess: number, { share, pixels }: Offset): number =>
    Math.min(0, Math.max(-excess, pixels * devicePixelRatio - excess * share));
  const x = start(across - width, focus.x);
  const y = start(down - height, focus.y);
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, x, y, across, down);
}
