import { css, nothing, type TemplateResult } from 'lit';
import type { CommonKey } from '../../i18n/catalogs.js';
import type { Say } from '../../i18n/translate.js';
import { iconButton } from './buttons.js';
import type { Control } from './control.js';
import { type Counter, counter } from './counter.js';
import { html } from './html.js';
import { menu, type MenuState } from './menu.js';

export interface Toolbar {
  say: Say<CommonKey>;
  counters: Counter[];
  caption?: unknown;
  controls: Control[];
  menu: MenuState;
  focusBoard(): void;
}

/** A hidden button leaves a gap in the list, so that Lit reuses the others and they keep focus. */
function button(control: Control, focusBoard: () => void): unknown {
  if (control.kind !== 'button' || control.isHidden) return nothing;
  const run = (event: MouseEvent): void => {
    // After a click the arrow keys should play; a key press leaves the focus in the row.
    if (event.detail) focusBoard();
    control.run();
  };
  return iconButton({ ...control, run });
}

/** New game is at the far end of the row from Undo, so that it is not pressed by mistake. */
export function toolbar(bar: Toolbar): TemplateResult {
  const { say, counters, controls, focusBoard } = bar;
  const restart = controls.find(({ name, kind }) => name === 'restart' && kind === 'button');
  const others = controls.filter((control) => control !== restart);
  const items = controls.filter(({ kind, isHidden }) => kind !== 'button' && !isHidden);
  return html`<div part="toolbar">
    ${restart && button(restart, focusBoard)}
    <div class="counters">${counters.map(counter)}${bar.caption}</div>
    <span class="spacer"></span>
    ${others.map((control) => button(control, focusBoard))}
    ${menu({ ...bar.menu, say, items, focusBoard })}
  </div>`;
}

export const toolbarStyles = css`
  [part='toolbar'] {
    display: flex;
    align-items: center;
    position: relative;
    height: max(44px, 2.6em);
  }
  /* A counter that does not fit is hidden, not cut off. */
  .counters {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 0 clamp(8px, 3.6cqw, 20px);
    height: max(44px, 2.6em);
    overflow: hidden;
  }
  button + .counters {
    padding-inline-start: 4px;
  }
  .beside .spacer {
    flex: 1;
  }
  .beside [part='toolbar'] > button {
    flex: 1 1 24px;
    max-width: var(--_target);
  }
  [part='counter'] {
    display: grid;
    align-content: center;
    min-width: 28px;
    height: 100%;
    font-size: calc(11em / 13);
    white-space: nowrap;
  }
  [part='counter'] b {
    font-size: calc(16em / 11);
  }
`;
