import { arrowOf } from '../browser/keys.js';

/** A swipe turns the snake once it is this many pixels long, without waiting for its end. */
const SWIPE_PIXELS = 18;
/** Clockwise from up, as directions are. */
const STEERING_LETTERS = [...'wdsa'];

/** Arrows, or WASD by letter or by place on the keyboard; else -1. */
export function steeringOf(event: KeyboardEvent): number {
  const letterOf = (name: string): number => STEERING_LETTERS.indexOf(name.toLowerCase());
  const directions = [arrowOf(event), letterOf(event.key), letterOf(event.code.slice(3))];
  return directions.find((direction) => direction >= 0) ?? -1;
}

/** The browser sends one `pointermove` before it starts scrolling, which must not steer. */
function scrollsPage({ pointerType, target }: PointerEvent, direction: number): boolean {
  const isVertical = direction % 2 === 0;
  if (pointerType !== 'touch' || !isVertical) return false;
  return getComputedStyle(target as Element).touchAction !== 'none';
}

/** Makes a handler for pointer events. One stroke can turn several times, and each finger has its own. */
export function swipes(turn: (direction: number) => void): (event: PointerEvent) => void {
  const strokes = new Map<number, { origin: PointerEvent; last?: number }>();
  return (event) => {
    if (event.type === 'pointerdown') strokes.set(event.pointerId, { origin: event });
    else if (event.type !== 'pointermove') strokes.delete(event.pointerId);
    const stroke = strokes.get(event.pointerId);
    if (!stroke) return;
    const across = event.clientX - stroke.origin.clientX;
    const down = event.clientY - stroke.origin.clientY;
    if (Math.hypot(across, down) < SWIPE_PIXELS) return;
    const quarterTurns = Math.round(Math.atan2(across, -down) / (Math.PI / 2));
    const direction = (quarterTurns + 4) % 4;
    stroke.origin = event;
    if (scrollsPage(event, direction)) return;
    if (direction !== stroke.last) turn(direction);
    stroke.last = direction;
  };
}
