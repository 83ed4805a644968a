import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { Game } from '../../core/game.js';
import { controlsOf, showsControl } from './controls.js';
import type { Kit } from './kit.js';
import { notice, prizeOf, prompt } from './prompt.js';
import { type Control, toolbar } from './toolbar.js';

/** What a game shows at this moment. The frame round it is the same for all. */
export interface View {
  /** Added to the frame's, for the game's own styles. */
  classes?: string;
  counters: unknown;
  /** The game's own; restart, replay and share are added to them. */
  controls: Control[];
  /** The board's accessible name. */
  label: string;
  /** The two lines of the prompt. */
  title?: unknown;
  detail: string;
  action?: [label: string, run: () => void];
  /** What a screen reader is told of the present state. */
  spoken?: string;
  /** The accessible grid, and the cell of it that is current. */
  cells?: unknown;
  cursor?: number;
  /** Over the board, beside the prompt, and below it. */
  overlay?: unknown;
  aside?: unknown;
  footer?: unknown;
}

export function frame<G extends Game>(kit: Kit<G>): TemplateResult {
  const { element, attributes, children, table, replay, voice, screen, driver } = kit;
  const { onKey, onPointer, invalidate } = screen;
  const language = voice.chooseLanguage();
  const view = driver.createView();
  const isOver = table.status === 'over';
  const result = `${view.title} ${view.detail}`;
  const prize = prizeOf(kit, view.title);
  const spoken = [
    replay.copy ? '' : voice.announcement?.(),
    isOver && !replay.copy ? result : view.spoken,
    prize && (children.winSlot?.textContent ?? attributes.textOf('win-text')),
    voice.padding,
  ];
  // A prize has the prompt to itself, where the toolbar can start the next game.
  if (isOver && !(prize && showsControl(kit, 'restart')))
    view.action = [voice.say('again'), table.restart];
  return html`<div
      part="frame"
      class=${[table.status, screen.shown.result, prize && 'prize', view.classes].join(' ')}
      role="group"
      aria-label=${voice.say(element.localName)}
      lang=${language}
      dir="auto"
      tabindex="-1"
    >
      ${toolbar(kit, view.counters, controlsOf(kit, view.controls, result))}
      <div class="stage" part="stage" dir="ltr">
        <canvas width="0" aria-hidden="true"></canvas><canvas width="0" aria-hidden="true"></canvas>
        <div
          part="board"
          tabindex="0"
          role=${view.cells ? 'grid' : 'application'}
          aria-label=${view.label}
          aria-activedescendant=${view.cells ? `c${view.cursor}` : nothing}
          @focus=${invalidate}
          @blur=${invalidate}
          @keydown=${onKey}
          @click=${onPointer}
          @pointerdown=${onPointer}
          @pointermove=${onPointer}
          @pointerup=${onPointer}
          @pointerleave=${onPointer}
          @pointercancel=${onPointer}
        >
          ${view.cells}
        </div>
        ${view.overlay}
      </div>
      <div class="strip">
        ${replay.copy ? replay.controls() : prompt(kit, view, prize)}${view.aside}${notice(kit)}
      </div>
      ${view.footer}
      <p class="unseen" role="status">${voice.notice?.() ?? spoken.join(' ')}</p>
      <p class="unseen"><i></i>${driver.swatches.map((name) => html`<i class=${name}></i>`)}</p>
    </div>
    <slot ?hidden=${!children.hasStrays}></slot>`;
}
