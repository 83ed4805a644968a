export type Context = CanvasRenderingContext2D;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export const contextOf = (canvas: HTMLCanvasElement): Context => canvas.getContext('2d')!;

export function disc(context: Context, x: number, y: number, radius: number, fill: string): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fillStyle = fill;
  context.fill();
}

export function shape(context: Context, path: string, fill: string): void {
  context.fillStyle = fill;
  context.fill(new Path2D(path));
}

export function clipTo(context: Context, { x, y, width, height }: Box): void {
  context.beginPath();
  context.rect(x, y, width, height);
  context.clip();
}

/** Lets `draw` paint inside a rectangle, and nowhere else. */
export function within(context: Context, box: Box, draw: () => void): void {
  context.save();
  clipTo(context, box);
  draw();
  context.restore();
}

export function flood(context: Context, fill: Context['fillStyle']): void {
  context.fillStyle = fill;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
}

/** A crop's offset on one axis, as in `object-position`: a share of the overflow, plus pixels. */
export interface Offset {
  share: number;
  pixels: number;
}

/** The part of a picture that a crop keeps. */
export interface Focus {
  x: Offset;
  y: Offset;
}

const MIDDLE: Offset = { share: 0.5, pixels: 0 };

type Extent = Pick<Box, 'width' | 'height'>;

/** Where `object-fit: cover` puts a picture. Offsets are clamped, so no edge is left bare. */
export function coveringBox(
  canvas: Extent,
  picture: Extent,
  focus: Focus = { x: MIDDLE, y: MIDDLE },
): Box {
  const scale = Math.max(canvas.width / picture.width, canvas.height / picture.height);
  const width = picture.width * scale;
  const height = picture.height * scale;
  const start = (excess: number, { share, pixels }: Offset): number =>
    Math.min(0, Math.max(-excess, pixels * devicePixelRatio - excess * share));
  const x = start(width - canvas.width, focus.x);
  const y = start(height - canvas.height, focus.y);
  return { x, y, width, height };
}

export function cover(
  context: Context,
  picture: ImageBitmap | HTMLCanvasElement,
  focus?: Focus,
): void {
  const { x, y, width, height } = coveringBox(context.canvas, picture, focus);
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, x, y, width, height);
}

/**
 * Rasterizes a canvas for printing. Chrome otherwise replays its calls, with white for transparent.
 */
export function flatten(canvas: HTMLCanvasElement): void {
  if (!canvas.width || !canvas.height) return;
  const context = contextOf(canvas);
  context.save();
  context.resetTransform();
  context.globalCompositeOperation = 'copy';
  // Drawing it again rasterizes the first copy, also where the canvas was blank.
  context.drawImage(canvas, 0, 0);
  context.drawImage(canvas, 0, 0);
  context.restore();
}

export function createContext(width: number, height: number): Context {
  return contextOf(Object.assign(document.createElement('canvas'), { width, height }));
}

/** From 0 to 1 over `duration`, quick at first and then settling. */
export const ease = (elapsed: number, duration: number): number =>
  1 - Math.max(0, 1 - elapsed / duration) ** 2;
