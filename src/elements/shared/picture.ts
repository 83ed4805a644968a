import type { Game } from '../../core/game.js';
import { fail } from '../../core/settings.js';
import { createContext } from './drawing.js';
import type { Kit } from './kit.js';

/** Every picture is kept at this many pixels: enough for a dense screen, and no more. */
const KEPT_PIXELS = 2.5e6;

type Measured = Pick<ImageBitmap, 'width' | 'height'>;

const isHuge = ({ width, height }: Measured): boolean => width * height > 2 * KEPT_PIXELS;

function keptSize({ width, height }: Measured): [number, number] {
  // An SVG may have no size.
  const ratio = width / height || 1;
  return [Math.ceil((KEPT_PIXELS * ratio) ** 0.5), Math.ceil((KEPT_PIXELS / ratio) ** 0.5)];
}

/**
 * Browsers decode only a blob off the main thread. Chromium still resizes on it, where any but the
 * lowest quality takes four times as long; the later, smooth shrink to the board hides the grain.
 */
const shrink = (blob: Blob, original: Measured): Promise<ImageBitmap> =>
  createImageBitmap(blob, { resizeWidth: keptSize(original)[0] });

async function loadPicture(url: string): Promise<ImageBitmap> {
  const image = new Image();
  await new Promise((resolve, reject) => {
    image.onload = resolve;
    image.onerror = reject;
    image.src = url;
  }).catch(() => fail(`${url.slice(0, 200)} is missing, blocked or not a picture`));
  try {
    if (isHuge(image)) return await shrink(await (await fetch(url)).blob(), image);
  } catch {
    // Without CORS the page may draw the picture, but not read it.
  }
  const size = keptSize(image);
  const context = createContext(...size);
  context.drawImage(image, 0, 0, ...size);
  return createImageBitmap(context.canvas).finally(() => (context.canvas.width = 0));
}

export async function openPicture(file: Blob): Promise<ImageBitmap> {
  if (file.size > 1e8) fail('It is over 100 MB');
  const bitmap = await createImageBitmap(file).catch(() => undefined);
  if (bitmap) {
    const { width, height } = bitmap;
    if (!isHuge(bitmap)) return bitmap;
    bitmap.close();
    return shrink(file, { width, height });
  }
  // Only an <img> can decode SVG, and that needs a blob: URL.
  if (!(await file.slice(0, 1e4).text()).includes('<svg')) fail('It is not a picture');
  const url = URL.createObjectURL(file.slice(0, file.size, 'image/svg+xml'));
  return loadPicture(url)
    .catch(() => fail('The SVG is broken, or this page does not allow opened SVG files'))
    .finally(() => URL.revokeObjectURL(url));
}

/** The picture that a game shows. The last one asked for wins, however slow the others are. */
export class Picture<G extends Game> {
  bitmap?: ImageBitmap;
  /** Set while a picture is on its way. */
  pending?: Promise<ImageBitmap>;
  readonly #kit: Kit<G>;
  #followed = '';

  constructor(kit: Kit<G>) {
    this.#kit = kit;
  }

  /** The one that the author asks for, if any. */
  get url(): string {
    const { attributes, children } = this.#kit;
    return attributes.textOf('image') || children.image?.currentSrc || children.image?.src || '';
  }

  follow(): void {
    const { url } = this;
    if (url !== this.#followed) void this.show(url ? loadPicture(url) : undefined, 'image');
    this.#followed = url;
  }

  /** @param attribute the one that asked for the picture, unless the player did */
  async show(pending?: Promise<ImageBitmap>, attribute?: string): Promise<void> {
    const { screen, voice } = this.#kit;
    this.pending = pending;
    let error;
    const bitmap = await pending?.catch((reason: Error) => void (error = reason));
    if (pending !== this.pending) return;
    this.pending = undefined;
    if (error) voice.complain('badPicture', error, attribute);
    else {
      this.bitmap = bitmap;
      if (voice.complaint === 'badPicture') voice.tell();
    }
    screen.redraw();
  }
}
