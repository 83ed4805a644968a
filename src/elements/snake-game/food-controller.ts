import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { loadPicture } from '../browser/pictures.js';
import { createContext } from '../canvas/drawing.js';

/** The side of the square that a food is kept in: enough for a large cell on a dense screen. */
const SIDE = 192;

export interface FoodOptions {
  /** A URL, an emoji or an empty text. */
  wanted(): string;
  /** Nothing is fetched for a game that is far from view. */
  isNear(): boolean;
  onChange(): void;
  onError(error: Error): void;
}

/** Digits, # and * are emoji only as keycaps. A flag is two regional indicators. */
const isEmoji = (text: string): boolean =>
  /^[\p{Emoji}\p{Emoji_Component}]+$/u.test(text) &&
  /\p{Extended_Pictographic}|\p{Regional_Indicator}|\u20e3/u.test(text);

function drawEmoji(emoji: string): HTMLCanvasElement {
  const context = createContext(SIDE, SIDE);
  context.font = `${SIDE * 0.8}px sans-serif`;
  // For a system whose emoji have no colours of their own.
  context.fillStyle = '#ee4b3e';
  context.textAlign = 'center';
  const ink = context.measureText(emoji);
  const baseline = (SIDE + ink.actualBoundingBoxAscent - ink.actualBoundingBoxDescent) / 2;
  context.fillText(emoji, SIDE / 2, baseline, SIDE);
  return context.canvas;
}

/** A logo is shown whole, and never cropped. */
async function drawPicture(url: string): Promise<HTMLCanvasElement> {
  const bitmap = await loadPicture(url);
  const context = createContext(SIDE, SIDE);
  const scale = SIDE / Math.max(bitmap.width, bitmap.height);
  const width = bitmap.width * scale;
  const height = bitmap.height * scale;
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, (SIDE - width) / 2, (SIDE - height) / 2, width, height);
  bitmap.close();
  return context.canvas;
}

/** The picture of the food. The last one asked for wins, however slow the others are. */
export class FoodController implements ReactiveController {
  /** Without it, the food is an apple. */
  picture?: HTMLCanvasElement;
  readonly #options: FoodOptions;
  #followed = '';

  constructor(host: ReactiveControllerHost, options: FoodOptions) {
    this.#options = options;
    host.addController(this);
  }

  hostUpdate(): void {
    const wanted = this.#options.wanted();
    if (wanted === this.#followed || !this.#options.isNear()) return;
    this.#followed = wanted;
    void this.#show(wanted);
  }

  async #show(wanted: string): Promise<void> {
    const [outcome] = await Promise.allSettled([this.#draw(wanted)]);
    if (wanted !== this.#followed) return;
    this.picture = outcome.status === 'fulfilled' ? outcome.value : undefined;
    // The picture's canvas is emptied when the graphics process restarts.
    this.picture?.addEventListener('contextrestored', () => void this.#show(this.#followed));
    if (outcome.status === 'rejected') this.#options.onError(outcome.reason);
    this.#options.onChange();
  }

  async #draw(wanted: string): Promise<HTMLCanvasElement | undefined> {
    if (!wanted) return undefined;
    return isEmoji(wanted) ? drawEmoji(wanted) : drawPicture(wanted);
  }
}
