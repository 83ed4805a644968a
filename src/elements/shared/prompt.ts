import { html, type TemplateResult } from 'lit/html.js';
import type { Game } from '../../core/game.js';
import type { View } from './frame.js';
import { CLOSE } from './icons.js';
import type { Kit } from './kit.js';
import { safeLink } from './parsers.js';
import { iconButton } from './toolbar.js';

/** The prompt has a strip of its own below the board, so that it hides nothing. */
export const prompt = <G extends Game>(
  { screen }: Kit<G>,
  { title, detail, action }: View,
  prize?: TemplateResult,
): TemplateResult =>
  html`<div part="prompt">
    <div><b>${prize ?? title}</b>${prize ? '' : detail}</div>
    ${
      action &&
      html`<button
        part="action"
        @click=${() => {
          screen.focusBoard();
          action[1]();
        }}
      >
        ${action[0]}
      </button>`
    }
  </div>`;

export const hasPrize = <G extends Game>({ attributes, children }: Kit<G>): unknown =>
  attributes.textOf('win-text') || attributes.textOf('win-href') || children.winSlot;

/** The author's prize, once it is won. `title` stands in for a missing `win-text`. */
export function prizeOf<G extends Game>(kit: Kit<G>, title: unknown): TemplateResult | undefined {
  const { attributes, table, voice } = kit;
  const href = attributes.parsed('win-href', safeLink(attributes.textOf('win-href')));
  const label = attributes.textOf('win-label') || voice.say('prize');
  if (!table.showsPrize || !hasPrize(kit)) return;
  return html`<slot name="win">
    ${attributes.textOf('win-text') || title}${href && html`<a part="link" href=${href}>${label}</a>`}
  </slot>`;
}

export const notice = <G extends Game>({ voice }: Kit<G>): TemplateResult | undefined =>
  voice.notice &&
  html`<div part="notice">
    <p>${voice.notice()}</p>
    ${iconButton(voice.say('close'), CLOSE, () => voice.tell())}
  </div>`;
