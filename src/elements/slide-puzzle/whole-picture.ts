import { contextOf, cover, flood } from '../canvas/drawing.js';
import type { PaintTarget } from '../canvas/painter.js';
import { focusOf } from './crop.js';
import { drawDefaultPicture } from './default-picture.js';

export type Picture = ImageBitmap | 'default' | 'blank';

/** Paints the finished picture on the front layer, and in small on the reference. */
export function paintWholePicture(
  { layers, colors }: PaintTarget<'reference', 'blank'>,
  picture: Picture,
  position: string | undefined,
): void {
  const { front, reference } = layers;
  const whole = contextOf(front);
  // Behind a transparent picture, so that a tile is never taken for the gap.
  flood(whole, colors.blank);
  if (picture !== 'blank') {
    const side = Math.max(front.width, front.height);
    const source = picture === 'default' ? drawDefaultPicture(side) : picture;
    cover(whole, source, focusOf(position, front));
  }
  cover(contextOf(reference), front);
}
