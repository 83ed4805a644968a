import { html, type TemplateResult } from 'lit/html.js';
import type { View } from './frame.js';
import { CLOSE } from './icons.js';
import { iconButton } from './toolbar.js';

/** The prompt has a strip of its own below the board, so that it hides nothing. */
export const prompt = ({ title, detail, action }: View, focusBoard: () => void): TemplateResult =>
  html`<div part="prompt">
    <div><b>${title}</b>${detail}</div>
    ${
      action &&
      html`<button
        part="action"
        @click=${() => {
          focusBoard();
          action[1]();
        }}
      >
        ${action[0]}
      </button>`
    }
  </div>`;

export const prize = (text: unknown, href: string | undefined, label: string): TemplateResult =>
  html`<slot name="win">${text} ${href && html`<a part="link" href=${href}>${label}</a>`}</slot>`;

export const notice = (text: string, closeLabel: string, close: () => void): TemplateResult =>
  html`<div part="notice">
    <p>${text}</p>
    ${iconButton(closeLabel, CLOSE, close)}
  </div>`;
