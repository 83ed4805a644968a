import { css, type TemplateResult } from 'lit';
import type { CommonKey } from '../../i18n/catalogs.js';
import type { Say } from '../../i18n/translate.js';
import { iconButton } from './buttons.js';
import { html } from './html.js';
import { CLOSE } from './icons.js';
import { lightDark } from './scheme.js';

export interface Dialog {
  title: string;
  /** Already rendered. */
  content: unknown;
  close(): void;
}

/** A modal, as a game may be too small for it or far down its page. Its owner shows it. */
export function dialog(say: Say<CommonKey>, { title, content, close }: Dialog): TemplateResult {
  const closeOnEscape = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return;
    // Or it would also end full screen.
    event.preventDefault();
    close();
  };
  const closeOnBackdrop = ({ target, currentTarget }: Event): void => {
    if (target === currentTarget) close();
  };
  return html`<dialog
    part="dialog"
    aria-label=${title}
    @keydown=${closeOnEscape}
    @cancel=${close}
    @click=${closeOnBackdrop}
  >
    <div>
      <div class="dialog-title">
        <b>${title}</b>${iconButton({ label: say('close'), icon: CLOSE, run: close })}
      </div>
      ${content}
    </div>
  </dialog>`;
}

export const dialogStyles = css`
  [part='dialog'] {
    width: 332px;
    max-width: calc(100vw - 8px);
    max-height: calc(100dvh - 8px);
    padding: 0;
    border: 1px solid #8885;
    border-radius: var(--_radius);
    color: CanvasText;
    background: ${lightDark('#fff', '#25272b')};
    box-shadow: 0 6px 24px #0004;
    overscroll-behavior: contain;
  }
  [part='dialog']::backdrop {
    background: #0006;
  }
  [part='dialog'] > div {
    padding: 2px 10px 10px;
  }
  .dialog-title {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding-inline-start: 6px;
  }
  .dialog-title > [part='button']:focus-visible {
    outline-offset: -6px;
  }
  .dialog-text {
    padding: 0 6px 8px;
    font-size: 1.08em;
    line-height: 1.4;
  }
  [part='dialog'] [part='action'] {
    width: calc(100% - 12px);
    margin: 12px 6px 6px;
  }
`;
