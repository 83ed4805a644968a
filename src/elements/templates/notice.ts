import { html, type TemplateResult } from 'lit';
import type { CommonKey } from '../../i18n/catalogs.js';
import type { Say } from '../../i18n/translate.js';
import { iconButton } from './buttons.js';
import { CLOSE } from './icons.js';

export interface NoticeView {
  say: Say<CommonKey>;
  text: string;
  close(): void;
}

export const notice = ({ say, text, close }: NoticeView): TemplateResult =>
  html`<div part="notice">
    <p>${text}</p>
    ${iconButton({ label: say('close'), icon: CLOSE, run: close })}
  </div>`;
