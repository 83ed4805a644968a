import { html, nothing, type TemplateResult } from 'lit';

export interface Action {
  label: string;
  run(): unknown;
}

/** What the author gives for a win. A child in the `win` slot takes the place of all this. */
export interface Prize {
  text: string;
  /** Its words for a screen reader, slotted or not. */
  spoken: string;
  link?: { href: string; label: string };
}

export interface Prompt {
  title?: unknown;
  detail: string;
  action?: Action;
  /** Set once it is won. */
  prize?: Prize;
  focusBoard(): void;
}

function prizeSlot({ text, link }: Prize, title: unknown): TemplateResult {
  const anchor = link ? html`<a part="link" href=${link.href}>${link.label}</a>` : nothing;
  return html`<slot name="win">${text || title}${anchor}</slot>`;
}

/** The prompt has a strip of its own below the board, so that it hides nothing. */
export function prompt({ title, detail, action, prize, focusBoard }: Prompt): TemplateResult {
  const press = (): void => {
    focusBoard();
    action?.run();
  };
  return html`<div part="prompt">
    <div><b>${prize ? prizeSlot(prize, title) : title}</b>${prize ? nothing : detail}</div>
    ${action ? html`<button part="action" @click=${press}>${action.label}</button>` : nothing}
  </div>`;
}
