import { css, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { CommonKey } from '../../i18n/catalogs.js';
import type { Say } from '../../i18n/translate.js';
import { icon, pressOf } from './buttons.js';
import type { Control, SubmenuName } from './control.js';
import { html } from './html.js';
import { LEFT, MENU, RIGHT } from './icons.js';
import { layOutMenu } from './menu-layout.js';
import { lightDark } from './scheme.js';

export interface MenuState {
  isOpen: boolean;
  /** Shown in place of the first level. */
  submenu?: SubmenuName;
  setOpen(isOpen: boolean, submenu?: SubmenuName): void;
}

export interface Menu extends MenuState {
  say: Say<CommonKey>;
  items: Control[];
  focusBoard(): void;
}

function menuItem(control: Control, leave: () => void): TemplateResult {
  if (control.kind === 'list') {
    const choose = (event: Event): unknown =>
      control.choose((event.target as HTMLSelectElement).value);
    const options = control.options.map(
      ({ value, label }) =>
        html`<option value=${value} .selected=${live(value === control.value)}>${label}</option>`,
    );
    return html`<label>
      ${control.label}
      <select name=${control.name} @change=${choose}>
        ${options}
      </select>
    </label>`;
  }
  if (control.kind === 'switch') {
    return html`<label>
      ${control.label}
      <input
        type="checkbox"
        name=${control.name}
        .checked=${live(control.isOn)}
        @change=${() => control.run()}
      />
    </label>`;
  }
  return html`<button @click=${pressOf(control, leave)}>${control.label}</button>`;
}

const SUBMENU_LABELS = { save: 'saveMenu', more: 'moreMenu' } as const;

/** The row that opens a submenu stays as its heading and its way back, and so keeps the focus. */
function menuRows({ say, items, submenu, setOpen }: Menu, leave: () => void): unknown {
  const { rows, submenus } = layOutMenu(items);
  const shown = submenus.find(({ name }) => name === submenu);
  const submenuRow = (name: SubmenuName): TemplateResult => {
    const toggle = (event: Event): void => {
      (event.currentTarget as HTMLElement).focus();
      setOpen(true, shown ? undefined : name);
    };
    return html`<button aria-expanded=${Boolean(shown)} @click=${toggle}>
      ${say(SUBMENU_LABELS[name])}${icon(shown ? LEFT : RIGHT)}
    </button>`;
  };
  return [
    shown ? nothing : rows.map((row) => menuItem(row, leave)),
    submenus.map(({ name }) => (!shown || shown.name === name ? submenuRow(name) : nothing)),
    shown?.rows.map((row) => menuItem(row, leave)),
  ];
}

/** The rows are rendered only while it is open. */
export function menu(content: Menu): TemplateResult {
  const { say, items, isOpen, setOpen, focusBoard } = content;
  const label = say('menu');
  const toggle = (event: Event): void => {
    event.preventDefault();
    setOpen(!isOpen);
  };
  const closeOnLeaving = ({ currentTarget, relatedTarget }: FocusEvent): void => {
    if (isOpen && !(currentTarget as Node).contains(relatedTarget as Node)) setOpen(false);
  };
  const closeOnEscape = (event: KeyboardEvent): void => {
    if (!isOpen || event.key !== 'Escape') return;
    event.preventDefault();
    (event.currentTarget as Element).querySelector('summary')!.focus();
    setOpen(false);
  };
  const leave = (): void => {
    setOpen(false);
    focusBoard();
  };
  return html`<details
    ?hidden=${!items.length}
    ?open=${isOpen}
    @focusout=${closeOnLeaving}
    @keydown=${closeOnEscape}
  >
    <summary part="button" title=${label} aria-label=${label} @click=${toggle}>
      ${icon(MENU)}
    </summary>
    <div part="menu" tabindex="-1">${isOpen ? menuRows(content, leave) : nothing}</div>
  </details>`;
}

/** A press that moved the focus would close the menu before its click. */
const keepFocus = (event: Event): void => event.preventDefault();

/** Lies over the board while the menu is open, so that a tap to close it makes no move. */
export const menuScrim = (close: () => void): TemplateResult =>
  html`<div class="scrim" @mousedown=${keepFocus} @click=${close}></div>`;

export const menuStyles = css`
  summary::-webkit-details-marker {
    display: none;
  }
  [open] > summary {
    background: var(--_tint);
  }
  /* Without this, Chromium's autofill lays out a closed menu. */
  :not([open]) > [part='menu'] {
    display: none !important;
  }
  [part='menu'] {
    position: absolute;
    z-index: 2;
    inset-inline-end: 0;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-rows: max-content;
    width: max-content;
    min-width: min(216px, 100cqw);
    max-width: 100cqw;
    max-height: calc(var(--_screen) - 60px);
    overflow: auto;
    padding: 4px;
    border: 1px solid #8885;
    border-radius: var(--_radius);
    color: CanvasText;
    background: ${lightDark('#fff', '#25272b')};
    box-shadow: 0 6px 24px #0004;
    font-size: calc(14em / 13);
  }
  /* Seven rows do not fit below the toolbar, so the menu opens beside its button. */
  @media (max-height: 380px) {
    [part='menu'] {
      top: 0;
      inset-inline-end: var(--_target);
      min-width: min(216px, 100cqw - var(--_target));
      max-width: calc(100cqw - var(--_target));
      max-height: calc(var(--_screen) - 16px);
    }
  }
  [part='menu'] > * {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0 12px;
    min-height: var(--_target);
    padding: 4px 10px;
    text-align: start;
    cursor: pointer;
  }
  [part='menu'] svg {
    width: 18px;
  }
  [part='menu'] svg:dir(rtl) {
    scale: -1 1;
  }
  [part='menu'] > [aria-expanded='true'] {
    flex-direction: row-reverse;
    justify-content: flex-end;
    gap: 4px;
    margin-bottom: 4px;
    padding-inline-start: 4px;
    border-bottom: 1px solid #8885;
    border-end-start-radius: 0;
    border-end-end-radius: 0;
    font-weight: 600;
  }
  [part='menu'] select {
    min-width: min(7.5em, 50cqw);
    margin-inline-start: auto;
    max-width: 100%;
    min-height: calc(var(--_target) - 8px);
    padding: 0 4px;
    border: 1px solid #8888;
    border-radius: calc(var(--_radius) * 0.6);
    background: ${lightDark('#fff', '#25272b')};
  }
  [part='menu'] input {
    width: 18px;
    height: 18px;
    margin: 0;
  }
  .scrim {
    position: absolute;
    inset: 0;
    cursor: pointer;
  }
`;
