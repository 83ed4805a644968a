import { css, nothing, type TemplateResult } from 'lit';
import type { CommonKey } from '../../i18n/catalogs.js';
import type { Say } from '../../i18n/translate.js';
import { dayText } from './day-text.js';
import { html } from './html.js';
import { lightDark } from './scheme.js';

/** A prize that was won. Any part may be empty. */
export interface PrizeCard {
  text: string;
  code: string;
  href?: string;
  label: string;
  /** The author's child, which takes the place of text and link. */
  slot?: Element;
  day?: string;
}

export const spokenPrize = ({ slot, text, code }: PrizeCard): string =>
  `${slot?.textContent ?? text} ${code}`;

export interface CodeCopier {
  /** For a moment after the code has been copied. */
  readonly hasCopied: boolean;
  copy(code: string): unknown;
}

const ticket = (say: Say<CommonKey>, code: string, copier: CodeCopier): TemplateResult =>
  html`<p class="ticket">
    <code part="code" dir="ltr" translate="no">${code}</code>
    <button @click=${() => copier.copy(code)}>
      ${say(copier.hasCopied ? 'codeCopied' : 'copy')}
    </button>
  </p>`;

export function prizePanel(
  { text, code, href, label, slot, day }: PrizeCard,
  { say, language, copier }: { say: Say<CommonKey>; language: string; copier: CodeCopier },
): TemplateResult {
  return html`<div part="prize">
    ${slot ? html`<slot name="win"></slot>` : nothing}
    ${text ? html`<span>${text}</span>` : nothing}
    ${href ? html`<a part="link" href=${href}>${label || say('prize')}</a>` : nothing}
    ${code ? ticket(say, code, copier) : nothing}
    ${day && html`<time datetime=${day}>${say('wonOn', { day: dayText(day, language) })}</time>`}
  </div>`;
}

export const prizeStyles = css`
  [part='prize'] {
    display: flex;
    flex: 1 0 100%;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 4px 12px;
    min-width: 0;
    font-size: calc(15em / 13);
    font-weight: 600;
  }
  [part='prize'] span,
  ::slotted([slot='win']) {
    flex: 1 1 150px;
    min-width: 0;
  }
  [part='prize'] time {
    flex: 1 0 100%;
    font-size: calc(12em / 15);
    font-weight: 400;
  }
  [part='prize'] + [part='prize'] {
    padding-top: 8px;
    border-top: 1px solid #8885;
  }
  [part='link'] {
    display: flex;
    align-items: center;
    min-width: var(--_target);
    min-height: var(--_target);
    font-size: calc(14em / 15);
  }
  .ticket {
    display: flex;
    flex: 1 0 100%;
    align-items: center;
    min-width: 0;
    border: 1px dashed color-mix(in srgb, currentColor 55%, transparent);
    border-radius: var(--_radius);
    background: ${lightDark('#fffb', '#0005')};
  }
  [part='code'] {
    flex: 1;
    min-width: 0;
    padding: 4px 12px;
    font:
      700 calc(16em / 15) / 1.2 ui-monospace,
      monospace;
    letter-spacing: 0.06em;
    -webkit-user-select: all;
    user-select: all;
  }
  .ticket button {
    flex: none;
    min-height: var(--_target);
    padding: 0 12px;
    color: var(--_accent-text);
    font-size: calc(14em / 15);
  }
`;
