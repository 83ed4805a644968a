import { css, type TemplateResult } from 'lit';
import { type Action, pressOf } from './buttons.js';
import { html } from './html.js';

/** A line about the game, such as that it was shared, with an optional button. */
export interface Remark {
  text: string;
  action?: Action;
  /** It is what the reader came for, such as a result to beat. */
  isStrong?: boolean;
}

export const remarks = (list: Remark[], focusBoard: () => void): TemplateResult[] =>
  list.map(
    ({ text, action, isStrong }) =>
      html`<p part="remark">
        ${isStrong ? html`<strong>${text}</strong>` : html`<span>${text}</span>`}
        ${action && html`<button @click=${pressOf(action, focusBoard)}>${action.label}</button>`}
      </p>`,
  );

export const remarkStyles = css`
  [part='remark'] {
    margin-top: 2px;
    font-size: calc(12em / 13);
    text-wrap: wrap;
  }
  .footer > [part='remark'] {
    padding: 4px;
  }
  [part='remark'] button {
    position: relative;
    padding: 0;
    border-radius: 2px;
    color: var(--_accent-text);
    font-weight: 600;
    text-align: start;
    text-decoration: underline;
  }
  /* Makes the touch target taller than the line of text. */
  [part='remark'] button::after {
    content: '';
    position: absolute;
    inset: calc(50% - var(--_target) / 2) -4px;
  }
`;
