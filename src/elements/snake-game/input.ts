import { html, type TemplateResult } from 'lit/html.js';
import { DIRECTIONS } from '../../core/grid.js';
import type { Snake } from '../../core/snake/snake.js';
import { DOWN, LEFT, RIGHT, UP } from '../shared/icons.js';
import { arrowOf } from '../shared/keys.js';
import type { Kit } from '../shared/kit.js';
import { iconButton } from '../shared/toolbar.js';

/** A swipe turns the snake once it is this many pixels long, without waiting for its end. */
const SWIPE_PIXELS = 18;

/** Arrows, or WASD by letter or by place on the keyboard; else -1. */
export function steeringOf(event: KeyboardEvent): number {
  const letterOf = (name: string): number => [...'wdsa'].indexOf(name.toLowerCase());
  const directions = [arrowOf(event), letterOf(event.key), letterOf(event.code.slice(3))];
  return directions.find((direction) => direction >= 0) ?? -1;
}

/** Makes a handler for pointer events. One stroke can turn several times. */
export function swipes(turn: (direction: number) => void): (event: PointerEvent) => void {
  let origin: PointerEvent | undefined;
  let last = -1;
  return (event) => {
    if (event.type !== 'pointermove') {
      origin = event.type === 'pointerdown' ? event : undefined;
      last = -1;
    } else if (origin) {
      const across = event.clientX - origin.clientX;
      const down = event.clientY - origin.clientY;
      if (Math.hypot(across, down) < SWIPE_PIXELS) return;
      const direction = Math.round(Math.atan2(across, -down) / (Math.PI / 2)) & 3;
      origin = event;
      if (direction !== last) turn((last = direction));
    }
  };
}

/** A finger steers as it lands, which is sooner than its click. */
export const pad = ({ voice }: Kit<Snake>, press: (direction: number) => void): TemplateResult =>
  html`<div part="pad" dir="ltr">
    ${[3, 0, 2, 1].map(
      (direction) =>
        html`<span
          @pointerdown=${(event: Event) => {
            event.preventDefault();
            press(direction);
          }}
        >
          ${iconButton(voice.say(DIRECTIONS[direction]), [UP, RIGHT, DOWN, LEFT][direction], (event) => event.detail || press(direction))}
        </span>`,
    )}
  </div>`;
