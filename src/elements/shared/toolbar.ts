import { html, type TemplateResult } from 'lit/html.js';
import type { Game } from '../../core/game.js';
import { MENU } from './icons.js';
import type { Kit } from './kit.js';

/** A button in the row if it has an icon; else a button, a switch or a list in the menu. */
export interface Control {
  /** Its word in the `controls` attribute. */
  name: string;
  /** Without one, the message that has its name. */
  label?: string;
  run(value?: string): unknown;
  icon?: string;
  isHidden?: boolean;
  isDisabled?: boolean;
  isChecked?: boolean;
  options?: [value: unknown, label: string][];
  value?: unknown;
}

const icon = (path: string): TemplateResult =>
  html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;

/** A disabled one keeps the focus, so that a keyboard user is not thrown out of the game. */
export const iconButton = (
  label: string,
  path: string,
  run: (event: MouseEvent) => unknown,
  isDisabled = false,
): TemplateResult =>
  html`<button
    part="button"
    title=${label}
    aria-label=${label}
    aria-disabled=${isDisabled}
    @click=${isDisabled ? null : run}
  >
    ${icon(path)}
  </button>`;

export const counter = (label: string, value: unknown): TemplateResult =>
  html`<p part="counter">${label} <b>${value}</b></p>`;

export const timeText = (milliseconds: number): string =>
  `${Math.floor(milliseconds / 6e4)}:${`0${Math.floor(milliseconds / 1000) % 60}`.slice(-2)}`;

/** A list's options, with the present value added if the author has set another. */
export const withCurrent = <T>(options: [T, string][], current: T): [T, string][] =>
  options.some(([value]) => value === current) ? options : [...options, [current, `${current}`]];

function menuItem(
  control: Control,
  label: string,
  press: (event: MouseEvent) => void,
): TemplateResult {
  const change = (event: Event): unknown => control.run((event.target as HTMLSelectElement).value);
  if (control.options) {
    return html`<label>
      ${label}
      <select @change=${change}>
        ${control.options.map(
          ([value, text]) =>
            html`<option value=${value} .selected=${value === control.value}>${text}</option>`,
        )}
      </select>
    </label>`;
  }
  return control.isChecked === undefined
    ? html`<button @click=${press}>${label}</button>`
    : html`<label
        >${label}<input type="checkbox" .checked=${control.isChecked} @change=${change}
      /></label>`;
}

function closeMenu(event: Event): void {
  const menu = event.currentTarget as HTMLDetailsElement;
  if (event instanceof FocusEvent) menu.open &&= menu.contains(event.relatedTarget as Node);
  else if (menu.open && (event as KeyboardEvent).key === 'Escape') {
    event.preventDefault();
    menu.open = false;
    menu.querySelector('summary')!.focus();
  }
}

export function toolbar<G extends Game>(
  { screen, voice }: Kit<G>,
  counters: unknown,
  controls: Control[],
): TemplateResult {
  const { say } = voice;
  const press = (control: Control) => (event: MouseEvent) => {
    // After a click the arrow keys should play; a key press leaves the focus in the row.
    if (event.detail || !control.icon) screen.focusBoard();
    control.run();
  };
  const labelOf = (control: Control): string => control.label ?? say(control.name);
  const items = controls.filter((control) => !control.icon && !control.isHidden);
  return html`<div part="toolbar">
    <div class="counters">${counters}</div>
    ${controls.map((control) =>
      control.icon && !control.isHidden
        ? iconButton(labelOf(control), control.icon, press(control), control.isDisabled)
        : '',
    )}
    <details ?hidden=${!items.length} @focusout=${closeMenu} @keydown=${closeMenu}>
      <summary part="button" title=${say('menu')} aria-label=${say('menu')}>${icon(MENU)}</summary>
      <div part="menu" tabindex="-1">
        ${items.map((control) => menuItem(control, labelOf(control), press(control)))}
      </div>
    </details>
  </div>`;
}
