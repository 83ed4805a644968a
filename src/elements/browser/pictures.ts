import { fail } from '../../core/errors.js';

/** Every picture is kept at this many pixels: enough for a dense screen, and no more. */
const KEPT_PIXELS = 2.5e6;
const MAX_FILE_BYTES = 1e8;

type Dimensions = Pick<ImageBitmap, 'width' | 'height'>;

const isHuge = ({ width, height }: Dimensions): boolean => width * height > 2 * KEPT_PIXELS;

function keptSize({ width, height }: Dimensions): Dimensions {
  // An SVG may have no size.
  const ratio = width / height || 1;
  return {
    width: Math.ceil(Math.sqrt(KEPT_PIXELS * ratio)),
    height: Math.ceil(Math.sqrt(KEPT_PIXELS / ratio)),
  };
}

/**
 * Browsers decode only a blob off the main thread. Chromium still resizes on it, where any but the
 * lowest quality takes four times as long; the later, smooth shrink to the board hides the grain.
 */
const shrink = (blob: Blob, original: Dimensions): Promise<ImageBitmap> =>
  createImageBitmap(blob, { resizeWidth: keptSize(original).width });

async function rasterize(image: HTMLImageElement): Promise<ImageBitmap> {
  const canvas = Object.assign(document.createElement('canvas'), keptSize(image));
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
  try {
    return await createImageBitmap(canvas);
  } finally {
    canvas.width = 0;
  }
}

export async function loadPicture(url: string): Promise<ImageBitmap> {
  const image = new Image();
  await new Promise((resolve, reject) => {
    image.onload = resolve;
    image.onerror = reject;
    image.src = url;
  }).catch(() => fail('pictureMissing', { url: url.slice(0, 200) }));
  try {
    if (isHuge(image)) return await shrink(await (await fetch(url)).blob(), image);
  } catch {
    // Without CORS the page may draw the picture, but not read it.
  }
  return rasterize(image);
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
