import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { icon } from './buttons.js';
import type { Control } from './control.js';
import { MENU } from './icons.js';

export interface Menu {
  label: string;
  items: Control[];
  focusBoard(): void;
}

function menuItem(control: Control, focusBoard: () => void): TemplateResult {
  if (control.kind === 'list') {
    const choose = (event: Event): unknown =>
      control.choose((event.target as HTMLSelectElement).value);
    const options = control.options.map(
      ({ value, label }) =>
        html`<option value=${value} .selected=${live(value === control.value)}>${label}</option>`,
    );
    return html`<label>
      ${control.label}
      <select @change=${choose}>
        ${options}
      </select>
    </label>`;
  }
  if (control.kind === 'switch') {
    return html`<label>
      ${control.label}
      <input type="checkbox" .checked=${live(control.isOn)} @change=${() => control.run()} />
    </label>`;
  }
  const press = (): void => {
    focusBoard();
    control.run();
  };
  return html`<button @click=${press}>${control.label}</button>`;
}

function closeOnLeaving(event: FocusEvent): void {
  const details = event.currentTarget as HTMLDetailsElement;
  if (!details.contains(event.relatedTarget as Node)) details.open = false;
}

function closeOnEscape(event: KeyboardEvent): void {
  const details = event.currentTarget as HTMLDetailsElement;
  if (!details.open || event.key !== 'Escape') return;
  event.preventDefault();
  details.open = false;
  details.querySelector('summary')!.focus();
}

export const menu = ({ label, items, focusBoard }: Menu): TemplateResult =>
  html`<details ?hidden=${!items.length} @focusout=${closeOnLeaving} @keydown=${closeOnEscape}>
    <summary part="button" title=${label} aria-label=${label}>${icon(MENU)}</summary>
    <div part="menu" tabindex="-1">${items.map((item) => menuItem(item, focusBoard))}</div>
  </details>`;
