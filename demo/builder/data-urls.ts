// The author's files as `data:` URLs, the pictures shrunk.
import type { Upload } from './uploads.js';

const QUALITY = 0.8;

export const dataUrlOf = (file: Blob): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });

async function shrink({ file, url }: Upload, side: number): Promise<string> {
  const image = Object.assign(new Image(), { src: url });
  await image.decode().catch(() => {
    throw Error(`${file.name} is not a picture that this browser can read`);
  });
  if (file.type === 'image/svg+xml') return dataUrlOf(file);
  const { naturalWidth, naturalHeight } = image;
  const scale = Math.min(1, side / Math.max(naturalWidth, naturalHeight));
  const [width, height] = [naturalWidth, naturalHeight].map((length) => Math.ceil(length * scale));
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = Object.assign(canvas.getContext('2d')!, { imageSmoothingQuality: 'high' });
  context.drawImage(image, 0, 0, width, height);
  // Safari writes PNG when it is asked for WebP, so a photo is also tried as JPEG.
  const types = /jpeg|hei[cf]/.test(file.type) ? ['image/webp', 'image/jpeg'] : ['image/webp'];
  const urls = types.map((type) => canvas.toDataURL(type, QUALITY));
  if (scale === 1 && /png|gif|webp/.test(file.type)) urls.push(await dataUrlOf(file));
  return urls.sort((one, other) => one.length - other.length)[0];
}

const shrunk = new Map<string, Promise<string>>();

/** No side is longer than `side`. An SVG stays as it is. */
export function shrunkPicture(upload: Upload, side: number): Promise<string> {
  const key = `${upload.url} ${side}`;
  if (!shrunk.has(key)) shrunk.set(key, shrink(upload, side));
  return shrunk.get(key)!;
}
