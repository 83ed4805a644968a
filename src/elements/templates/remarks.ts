import { css, html, nothing, type TemplateResult } from 'lit';
import type { Action } from './prompt.js';

/** A line about the game as a whole, such as whose it is, perhaps with a way to another. */
export interface Remark {
  text: string;
  action?: Action;
}

export function remarks(list: Remark[], focusBoard: () => void): TemplateResult[] {
  return list.map(({ text, action }) => {
    const press = (): void => {
      focusBoard();
      action?.run();
    };
    return html`<p part="remark">
      <span>${text}</span>
      ${action ? html`<button @click=${press}>${action.label}</button>` : nothing}
    </p>`;
  });
}

export const remarkStyles = css`
  [part='remark'] {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 8px;
    min-height: 28px;
  }
  [part='remark'] button {
    min-height: 28px;
    padding: 0 4px;
    color: var(--_accent);
    font-weight: 600;
    text-decoration: underline;
  }
`;
