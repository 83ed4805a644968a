import type { TemplateResult } from 'lit';
import { html } from './html.js';

export const icon = (path: string): TemplateResult =>
  html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;

export interface Action {
  label: string;
  /** Shown large in the prompt's button, for a reader who cannot read the label. */
  icon?: string;
  run(): unknown;
}

/** Focuses the board before the action runs, because the action may remove its button. */
export const pressOf = (action: Pick<Action, 'run'>, focusBoard: () => void) => (): void => {
  focusBoard();
  action.run();
};

export interface IconButton {
  label: string;
  icon: string;
  isDisabled?: boolean;
  run(event: MouseEvent): unknown;
}

/** Uses `aria-disabled`, so that a button keeps the focus when it is disabled. */
export const iconButton = ({ label, isDisabled = false, ...button }: IconButton): TemplateResult =>
  html`<button
    part="button"
    title=${label}
    aria-label=${label}
    aria-disabled=${isDisabled}
    @click=${isDisabled ? null : button.run}
  >
    ${icon(button.icon)}
  </button>`;
