import type { Shape, Stroke } from '../../core/gomoku/tree/index.js';
import type { Cell } from '../../core/grid.js';
import type { Context } from '../canvas/drawing.js';
import type { Metrics } from './art.js';

/** The colour of arrows, lines and variations. */
export const POINTER_BLUE = '#1b57b5';

/** Round the origin, on a cell that is 100 wide. */
const SHAPE_PATHS: Record<Shape, string> = {
  triangle: 'M0-29L26 16H-26z',
  square: 'M-21-21h42v42h-42z',
  circle: 'M24 0A24 24 0 0 0-24 0A24 24 0 0 0 24 0',
  cross: 'M-19-19L19 19M19-19L-19 19',
};

export function drawShape(
  context: Context,
  shape: Shape,
  { x, y, cell, color }: Cell & { cell: number; color: string },
): void {
  context.save();
  context.translate(x, y);
  context.scale(cell / 100, cell / 100);
  context.lineWidth = 7.5;
  context.strokeStyle = color;
  context.stroke(new Path2D(SHAPE_PATHS[shape]));
  context.restore();
}

/** It has a rim, so that it shows on wood and on both colours of stone. */
export function drawStroke(
  context: Context,
  { kind, from, to }: Stroke,
  { cell, centreOf }: Metrics,
): void {
  const start = centreOf(from);
  const end = centreOf(to);
  const length = (100 * Math.hypot(end.x - start.x, end.y - start.y)) / cell;
  if (!length) return;
  // An arrow stops short of what stands on its points.
  const path = new Path2D(
    kind === 'arrow' ? `M28 0H${length - 28}m-24-16l24 16l-24 16` : `M0 0H${length}`,
  );
  context.save();
  context.translate(start.x, start.y);
  context.rotate(Math.atan2(end.y - start.y, end.x - start.x));
  context.scale(cell / 100, cell / 100);
  context.lineWidth = 15;
  context.strokeStyle = '#fffb';
  context.stroke(path);
  context.lineWidth = 9;
  context.strokeStyle = POINTER_BLUE;
  context.stroke(path);
  context.restore();
}
