import { fail } from '../../core/errors.js';

/** Pictures are scaled to this many pixels, which is enough for a dense screen. */
const KEPT_PIXELS = 2.5e6;
/** A longer canvas or texture fails on some devices. */
const MAX_SIDE = 8192;
const MAX_FILE_BYTES = 1e8;

export type Dimensions = Pick<ImageBitmap, 'width' | 'height'>;

const isHuge = ({ width, height }: Dimensions): boolean => width * height > 2 * KEPT_PIXELS;

function keptSize({ width, height }: Dimensions): Dimensions {
  // An SVG may have no size.
  const ratio = width / height || 1;
  const longest = Math.sqrt(KEPT_PIXELS * Math.max(ratio, 1 / ratio));
  const scale = Math.min(1, MAX_SIDE / longest);
  return {
    width: Math.ceil(Math.sqrt(KEPT_PIXELS * ratio) * scale),
    height: Math.ceil(Math.sqrt(KEPT_PIXELS / ratio) * scale),
  };
}

/**
 * Browsers decode off the main thread only from a blob. Chromium still resizes on the main thread,
 * four times faster at the lowest quality; the later smooth scaling to the board hides the grain.
 */
const shrink = (blob: Blob, original: Dimensions): Promise<ImageBitmap> =>
  createImageBitmap(blob, { resizeWidth: keptSize(original).width });

async function rasterize(image: HTMLImageElement, original: Dimensions): Promise<ImageBitmap> {
  const canvas = Object.assign(document.createElement('canvas'), keptSize(original));
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
  try {
    return await createImageBitmap(canvas);
  } finally {
    canvas.width = 0;
  }
}

/** Whether an image loads. Firefox may still send an event for the address that it had before. */
function outcomeOf(image: HTMLImageElement): Promise<boolean> {
  const listening = new AbortController();
  const { signal } = listening;
  return new Promise((resolve) => {
    const onEnd = ({ type }: Event): void => {
      if (!image.complete) return;
      listening.abort();
      resolve(type === 'load');
    };
    image.addEventListener('load', onEnd, { signal });
    image.addEventListener('error', onEnd, { signal });
  });
}

async function hasLoaded(image: HTMLImageElement): Promise<boolean> {
  if (!image.complete) return outcomeOf(image);
  if (image.naturalWidth) return true;
  // It has failed already, or it is an SVG without a size.
  const [decoding] = await Promise.allSettled([image.decode()]);
  return decoding.status === 'fulfilled';
}

/** Waits for an image to load. `url` is for the error's message. */
export async function whenLoaded(image: HTMLImageElement, url: string): Promise<HTMLImageElement> {
  return (await hasLoaded(image)) ? image : fail('pictureMissing', { url: url.slice(0, 200) });
}

export async function bitmapOf(image: HTMLImageElement): Promise<ImageBitmap> {
  const original = { width: image.naturalWidth, height: image.naturalHeight };
  try {
    if (isHuge(original)) {
      const response = await fetch(image.currentSrc, { cache: 'force-cache' });
      return await shrink(await response.blob(), original);
    }
  } catch {
    // Without CORS the page may draw the picture, but not read it.
  }
  return rasterize(image, original);
}

export async function loadPicture(url: string): Promise<ImageBitmap> {
  return bitmapOf(await whenLoaded(Object.assign(new Image(), { src: url }), url));
}

export async function openPicture(file: Blob): Promise<ImageBitmap> {
  if (file.size > MAX_FILE_BYTES) fail('pictureTooLarge');
  const bitmap = await createImageBitmap(file).catch(() => undefined);
  if (bitmap) {
    const { width, height } = bitmap;
    if (!isHuge(bitmap)) return bitmap;
    bitmap.close();
    return shrink(file, { width, height });
  }
  // Only an <img> can decode SVG, and that needs a blob: URL.
  if (!(await file.slice(0, 1e4).text()).includes('<svg')) fail('notAPicture');
  const url = URL.createObjectURL(file.slice(0, file.size, 'image/svg+xml'));
  return loadPicture(url)
    .catch(() => fail('brokenSvg'))
    .finally(() => URL.revokeObjectURL(url));
}
