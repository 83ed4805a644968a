import { html, nothing, type TemplateResult } from 'lit';
import type { CommonKey } from '../../i18n/catalogs.js';
import type { Say } from '../../i18n/translate.js';
import { iconButton } from './buttons.js';
import type { Control } from './control.js';
import { type Counter, counter } from './counter.js';
import { menu } from './menu.js';

export interface Toolbar {
  say: Say<CommonKey>;
  counters: Counter[];
  controls: Control[];
  focusBoard(): void;
}

export function toolbar({ say, counters, controls, focusBoard }: Toolbar): TemplateResult {
  // A hidden button keeps its place in the list, so that the others keep their focus.
  const buttons = controls.map((control) => {
    if (control.kind !== 'button' || control.isHidden) return nothing;
    const run = (event: MouseEvent): void => {
      // After a click the arrow keys should play; a key press leaves the focus in the row.
      if (event.detail) focusBoard();
      control.run();
    };
    return iconButton({ ...control, run });
  });
  const items = controls.filter(({ kind, isHidden }) => kind !== 'button' && !isHidden);
  return html`<div part="toolbar">
    <div class="counters">${counters.map(counter)}</div>
    ${buttons}${menu({ label: say('menu'), items, focusBoard })}
  </div>`;
}
