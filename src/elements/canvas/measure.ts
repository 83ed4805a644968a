import type { PaintTarget } from './painter.js';

const MAX_SIDE = 4096;
/** Text lighter than this means a dark page, whatever the visitor's system prefers. */
const LIGHT_TEXT = 0.65;
/** What the system colour `Canvas` is in a light scheme while Chrome darkens the page by force. */
const DARKENED_CANVAS = 'rgb(18, 18, 18)';

const pixelsIn = (length: string): number => (length.endsWith('px') ? parseFloat(length) : 0);

/** The device pixels that a canvas covers. A hidden one covers none. */
export function measureCanvas(
  canvas: HTMLCanvasElement,
  pixelRatio = devicePixelRatio,
): { width: number; height: number } {
  const style = getComputedStyle(canvas);
  const width = pixelsIn(style.width);
  const height = pixelsIn(style.height);
  const zoom = Math.max(1, canvas.getBoundingClientRect().width / width || 1);
  const scale = Math.min(pixelRatio * zoom, MAX_SIDE / Math.max(width, height));
  return { width: Math.round(width * scale) || 0, height: Math.round(height * scale) || 0 };
}

/** Gives a frame the page's colour scheme, and reads its swatches under that. */
export function readTheme(frame: HTMLElement): Pick<PaintTarget, 'colors' | 'font'> {
  const text = getComputedStyle(frame.querySelector('.text-probe')!);
  const isDarkened = frame.toggleAttribute(
    'data-darkened',
    text.backgroundColor === DARKENED_CANVAS,
  );
  // The probe's colour is in Oklab, whose first number is the lightness.
  const lightness = Number(/[\d.]+/.exec(text.color)![0]);
  const scheme = isDarkened || lightness > LIGHT_TEXT ? 'dark' : 'light';
  frame.dataset.scheme = scheme;
  frame.style.colorScheme = isDarkened ? 'only dark' : scheme;
  const swatches = [...frame.querySelectorAll<HTMLElement>('[data-swatch]')];
  const colors = swatches.map((swatch) => [swatch.dataset.swatch, getComputedStyle(swatch).color]);
  return { colors: Object.fromEntries(colors), font: text.fontFamily };
}
