import { nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { html } from '../templates/html.js';

/** A text area lays out all its text at once, so a longer one would hold the page. */
export const LONGEST_EDITED = 100_000;

export interface TextButton {
  label: unknown;
  /** Classes. */
  look?: string;
  isPressed?: boolean;
  isDisabled?: boolean;
  run(): void;
}

/** A disabled one keeps the focus, so that a keyboard user is not thrown out of the editor. */
export const textButton = ({
  label,
  look = '',
  isPressed,
  isDisabled = false,
  run,
}: TextButton): TemplateResult =>
  html`<button
    class="text-button ${look}"
    aria-pressed=${isPressed ?? nothing}
    aria-disabled=${isDisabled}
    @click=${isDisabled ? null : run}
  >
    ${label}
  </button>`;

/** A listener that passes on what its field now holds. */
export const withValue =
  (take: (value: string) => void) =>
  (event: Event): void =>
    take((event.target as HTMLInputElement).value);

export const textField = (
  label: string,
  value: string,
  take: (text: string) => void,
): TemplateResult =>
  html`<label class="field"
    >${label}<input dir="auto" .value=${live(value)} @input=${withValue(take)}
  /></label>`;

export interface ListField {
  label: string;
  options: { value: string; label: string }[];
  value: string;
  isDisabled?: boolean;
  choose(value: string): void;
}

export const listField = ({
  label,
  options,
  value,
  isDisabled,
  choose,
}: ListField): TemplateResult =>
  html`<label class="field">
    ${label}
    <select ?disabled=${isDisabled} @change=${withValue(choose)}>
      ${options.map(
        (option) =>
          html`<option value=${option.value} .selected=${live(option.value === value)}>
            ${option.label}
          </option>`,
      )}
    </select>
  </label>`;
