import { live } from 'lit/directives/live.js';
import { html, type TemplateResult } from 'lit/html.js';

export const tick = (label: string, isOn: boolean, set: (isOn: boolean) => void): TemplateResult =>
  html`<label class="tick">
    <input
      type="checkbox"
      .checked=${live(isOn)}
      @change=${(event: Event) => set((event.target as HTMLInputElement).checked)}
    />${label}
  </label>`;
