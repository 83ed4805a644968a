import { html, type TemplateResult } from 'lit/html.js';
import { live } from 'lit/directives/live.js';

export interface Choice {
  /** Unique in the page. */
  name: string;
  label: string;
  look: 'segments' | 'tabs' | 'tiles';
  options: { value: string; label: unknown }[];
  value: string;
  pick(value: string): void;
}

/** A choice among a few options. It is made of radio buttons, so the keyboard works. */
export const choice = ({ name, label, look, options, value, pick }: Choice): TemplateResult =>
  html`<div class="choice ${look}" role="radiogroup" aria-label=${label}>
    ${options.map(
      (option) =>
        html`<label>
          <input
            type="radio"
            name=${name}
            value=${option.value}
            .checked=${live(option.value === value)}
            @change=${() => pick(option.value)}
          />
          ${option.label}
        </label>`,
    )}
  </div>`;
