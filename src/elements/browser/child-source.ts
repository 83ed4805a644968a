// Gets the pixels of a child picture, from the source that suits the board, with one request.
import { addressOf, awaitsLazyLoader, eventualValue, sourcesOf } from './child-pictures.js';
import { bitmapOf, type Dimensions, whenLoaded } from './pictures.js';

/** Width over height, if the markup says. */
export function statedRatio(image: HTMLImageElement): number | undefined {
  const ratio = Number(image.getAttribute('width')) / Number(image.getAttribute('height'));
  return ratio > 0 && ratio < Infinity ? ratio : undefined;
}

/** A detached copy of the image, for which the browser picks the source that suits this width. */
function detachedCopyOf(image: HTMLImageElement, width: number): HTMLImageElement {
  const sizes = `${Math.ceil(width)}px`;
  const picture = document.createElement('picture');
  for (const source of sourcesOf(image)) {
    const { media, type } = source;
    const srcset = eventualValue(source, 'srcset');
    picture.append(Object.assign(document.createElement('source'), { media, type, sizes, srcset }));
  }
  const { referrerPolicy } = image;
  const copy = picture.appendChild(new Image());
  Object.assign(copy, { referrerPolicy, sizes, srcset: eventualValue(image, 'srcset') });
  copy.src = eventualValue(image, 'src');
  return copy;
}

/** A hidden image with `loading="lazy"` never loads by itself, and one that asks for CORS may be refused. */
function isFetchedByPage(image: HTMLImageElement): boolean {
  const hasLoaded = image.complete && image.naturalWidth > 0;
  return (
    !awaitsLazyLoader(image) &&
    (hasLoaded || (image.loading !== 'lazy' && image.crossOrigin === null))
  );
}

/**
 * @param board its size in CSS pixels
 * @param isRetry passes over the page's own copy, which stays broken once it has failed
 */
export async function loadChildPicture(
  image: HTMLImageElement,
  board: Dimensions,
  isRetry = false,
): Promise<ImageBitmap> {
  const address = addressOf(image);
  // A crop shows only a part of the picture's width.
  const width = Math.max(board.width, board.height * (statedRatio(image) ?? 0));
  if (!isRetry && isFetchedByPage(image)) {
    await whenLoaded(image, address);
    const hasChoice = [image, ...sourcesOf(image)].some(({ srcset }) => /\dw\b/.test(srcset));
    // With a `srcset`, `naturalWidth` is the width that the source was chosen for.
    if (!hasChoice || image.naturalWidth >= board.width) return bitmapOf(image);
  }
  return bitmapOf(await whenLoaded(detachedCopyOf(image, width), address));
}
