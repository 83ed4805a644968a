import type { TemplateResult } from 'lit';
import { type Direction, DIRECTIONS } from '../../core/grid.js';
import type { Say } from '../../i18n/translate.js';
import { iconButton } from '../templates/buttons.js';
import { html } from '../templates/html.js';
import { DOWN, LEFT, RIGHT, UP } from '../templates/icons.js';

const ICONS: Record<Direction, string> = { up: UP, left: LEFT, right: RIGHT, down: DOWN };

/** The direction buttons of a touch screen, as a cross or, where that has no room, as a row. */
export function pad(say: Say<Direction>, steer: (direction: number) => void): TemplateResult {
  const button = (direction: Direction): TemplateResult => {
    const press = (): void => steer(DIRECTIONS.indexOf(direction));
    // Touch steers on `pointerdown`, which comes sooner than `click`.
    const land = (event: PointerEvent): void => {
      event.preventDefault();
      press();
    };
    const run = (event: MouseEvent): void => {
      if (!event.detail) press();
    };
    return html`<span class=${direction} @pointerdown=${land}>
      ${iconButton({ label: say(direction), icon: ICONS[direction], run })}
    </span>`;
  };
  return html`<div part="pad" dir="ltr">
    <div class="keys">${(Object.keys(ICONS) as Direction[]).map(button)}</div>
  </div>`;
}
