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
  if (picture === 'default') drawDefaultPicture(whole, focusOf(position, front));
  else if (picture !== 'blank') cover(whole, picture, focusOf(position, front));
  cover(contextOf(reference), front);
}
