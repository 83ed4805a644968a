import { css, nothing, type TemplateResult } from 'lit';
import { type Action, icon, pressOf } from './buttons.js';
import { html } from './html.js';
import { FLAG, SHARE, TROPHY } from './icons.js';
import { type Remark, remarks } from './remarks.js';

interface PromptContent {
  title?: unknown;
  detail: string;
  action?: Action;
  remarks: Remark[];
  /** Already rendered. Set once it is won. */
  prize?: unknown;
  /** Already rendered. Set for today's daily game. */
  day?: unknown;
  focusBoard(): void;
}

export interface Prompt extends PromptContent {
  isBeforePlay: boolean;
  /** The author's, or an empty text. */
  intro: string;
}

export interface ResultPrompt extends PromptContent {
  isWin: boolean;
  /** Already rendered. It comes before the figures. */
  reward?: unknown;
  badge?: string;
  share?: Action;
  /** Share is the main button, as there is no new game until tomorrow. */
  leadsWithShare: boolean;
}

function actionButton({ action, focusBoard }: PromptContent): unknown {
  if (!action) return nothing;
  const content = action.icon
    ? html`<span>${action.label}</span>${icon(action.icon)}`
    : action.label;
  return html`<button
    part="action"
    class=${action.icon ? 'pictured' : nothing}
    @click=${pressOf(action, focusBoard)}
  >
    ${content}
  </button>`;
}

function words({ title, detail, isBeforePlay, intro, remarks }: Prompt): TemplateResult {
  if (intro) {
    return html`<p part="intro"><bdi>${intro}</bdi></p>
      <b>${title}</b>${detail}`;
  }
  // Before play there is room for one line, and a remark takes the place of the help.
  const isCrowded = isBeforePlay && remarks.some(({ text }) => text);
  return html`<b>${title}</b>${isCrowded ? nothing : detail}`;
}

/** The prompt has a strip of its own below the board, so that it hides nothing. */
export const prompt = (content: Prompt): TemplateResult =>
  html`<div part="prompt">
    <div class="message">
      ${content.day}
      <div class="words ${content.intro ? 'offer' : ''}">${words(content)}</div>
      ${remarks(content.remarks, content.focusBoard)}
    </div>
    ${actionButton(content)}${content.prize}
  </div>`;

const shareButton = ({ label, run }: Action): TemplateResult =>
  html`<button part="button" class="share" title=${label} aria-label=${label} @click=${run}>
    ${icon(SHARE)}<span>${label}</span>
  </button>`;

/** How the game ended, what it earned, and what to do next. */
export function resultPrompt(content: ResultPrompt): TemplateResult {
  const { isWin, badge, share } = content;
  return html`<div part="prompt" class="result ${isWin ? 'won' : ''}">
    ${content.reward}
    <div class="summary">
      <span class="emblem">${icon(isWin ? TROPHY : FLAG)}</span>
      <div class="message">
        <b>${content.title} ${badge && html`<span part="badge">${badge}</span>`}</b>
        ${content.detail}${content.day}${remarks(content.remarks, content.focusBoard)}
      </div>
    </div>
    ${content.prize}
    <div class="actions ${share && content.leadsWithShare ? 'share-leads' : ''}">
      ${share && shareButton(share)}${actionButton(content)}
    </div>
  </div>`;
}

export const promptStyles = css`
  [part='prompt'] {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
    min-width: 0;
    border-radius: var(--_radius);
    overflow-wrap: anywhere;
  }
  .message {
    flex: 1;
    min-width: 0;
  }
  /* However much an author writes, the board keeps most of its room. */
  .crowded .offer,
  .message ~ [part='prize'] {
    max-height: min(var(--_natural) * 0.4 + 56px, var(--_screen, 100svh) * 0.4);
    overflow: auto;
  }
  .beside .offer {
    max-height: calc(var(--_screen) - 184px);
    overflow: auto;
  }
  .offer {
    padding-block: 1px;
  }
  [part='intro'] {
    margin-bottom: 4px;
    font-size: calc(14em / 13);
    font-weight: 500;
  }
  [part='action'] {
    min-height: var(--_target);
    padding: 0 14px;
    color: var(--_on-accent);
    background-color: var(--_accent);
    font-size: calc(14em / 13);
    font-weight: 600;
    outline: 1px solid transparent;
  }
  [part='action'].pictured {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 8px;
  }
  .pictured svg {
    flex: none;
    width: 34px;
    stroke-width: 3;
  }
  .pictured:dir(rtl) svg {
    scale: -1 1;
  }
  .result {
    align-self: stretch;
    max-height: calc(var(--_screen) * 0.6);
    overflow: auto;
    padding: 6px 8px;
    background: var(--_tint);
    animation: appear 0.4s;
  }
  .prize .result {
    padding: 8px;
  }
  .beside .result {
    flex-basis: 100%;
    max-height: calc(var(--_screen) - 108px);
    padding: 8px;
  }
  .beside.prize .result {
    max-height: calc(var(--_screen) - 68px);
  }
  /* A result restored on load keeps to the one row that the page reserved. */
  .crowded:not(.prize, .beside) .result {
    padding-block: 2px;
  }
  .crowded:not(.prize, .beside) .summary {
    flex-basis: 96px;
  }
  @container (max-width: 380px) {
    .crowded:not(.prize, .beside) .emblem {
      display: none;
    }
  }
  @container (max-width: 520px) {
    .beside:not(.prize) .emblem {
      display: none;
    }
    .beside [part='action'] {
      padding: 0 4px;
    }
  }
  .crowded:not(.beside) .result {
    max-height: min(max(240px, var(--_natural) * 0.5 + 56px), var(--_screen, 100svh) * 0.6);
  }
  /* Gold in every skin, as a red accent would make a win look like an error. */
  .won {
    background: #ffc83c26;
    box-shadow: inset 0 0 0 1px #e6a81799;
  }
  .summary {
    display: flex;
    flex: 999 1 200px;
    align-items: center;
    gap: 10px;
    min-width: 0;
  }
  .summary b {
    font-size: calc(17em / 13);
    font-weight: 700;
  }
  .emblem {
    display: grid;
    flex: none;
    place-items: center;
    width: 36px;
    height: 36px;
    border-radius: 50%;
    background: var(--_tint);
  }
  .won .emblem {
    color: #4a3000;
    background: linear-gradient(#ffdf70, #f5b324);
    animation: pop 0.5s;
  }
  [part='badge'] {
    display: inline-block;
    padding: 2px 8px;
    border-radius: 1em;
    color: #4a3000;
    background: #ffd54f;
    font-size: calc(11em / 17);
    vertical-align: 2px;
  }
  .actions {
    display: flex;
    flex: 1 1 auto;
    gap: 8px;
    min-width: 0;
  }
  .actions > [part='action'] {
    flex: 1 1 auto;
  }
  .actions > .share {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 6px;
    width: auto;
    min-width: var(--_target);
    height: auto;
    min-height: var(--_target);
    border: 1px solid #8888;
    font-size: calc(14em / 13);
    font-weight: 600;
  }
  .share span {
    display: none;
  }
  @container (min-width: 260px) {
    .prize:not(.beside) .share {
      flex: 1 1 auto;
    }
    .prize:not(.beside) .share span {
      display: inline;
    }
  }
  /* Two labels share the row. Neither breaks within a word while there is another way. */
  .share-leads {
    flex-wrap: wrap;
    overflow-wrap: break-word;
  }
  .share-leads > [part='button'].share {
    flex: 1 1 min-content;
    padding: 0 12px;
    border-color: transparent;
    color: var(--_on-accent);
    background-color: var(--_accent);
  }
  .share-leads .share span {
    display: inline;
  }
  .share-leads > [part='action'] {
    flex: 999 1 min-content;
    max-width: max-content;
    border: 1px solid #8888;
    color: inherit;
    background-color: transparent;
  }
  @keyframes pop {
    from {
      scale: 0.4;
    }
    60% {
      scale: 1.15;
    }
  }
`;
