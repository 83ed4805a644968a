import { css, type TemplateResult } from 'lit';
import type { CommonKey } from '../../i18n/catalogs.js';
import type { Say } from '../../i18n/translate.js';
import { type Action, iconButton } from './buttons.js';
import { html } from './html.js';
import { CLOSE } from './icons.js';
import { lightDark } from './scheme.js';

export interface NoticeView {
  say: Say<CommonKey>;
  text: string;
  action?: Action;
  close(): void;
}

export const notice = ({ say, text, action, close }: NoticeView): TemplateResult =>
  html`<div part="notice">
    <p>${text}</p>
    ${action && html`<button part="action" @click=${action.run}>${action.label}</button>`}
    ${iconButton({ label: say('close'), icon: CLOSE, run: close })}
  </div>`;

export const noticeStyles = css`
  [part='notice'] {
    position: absolute;
    inset: auto 0 0;
    z-index: 1;
    display: flex;
    align-items: center;
    min-height: 56px;
    padding: 4px;
    padding-inline-start: 12px;
    border: 1px solid #8885;
    border-radius: var(--_radius);
    color: CanvasText;
    background: ${lightDark('#fff', '#25272b')};
    box-shadow: 0 4px 16px #0003;
  }
  [part='notice'] p {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  [part='notice'] [part='action'] {
    flex: none;
    max-width: 40%;
    margin-inline-start: 8px;
  }
  .noticed > :not([part='notice'], .result),
  .noticed .actions {
    visibility: hidden;
  }
`;
