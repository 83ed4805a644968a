// The panel below a board: the list of moves, and the comment on the position.
import { css, nothing, type TemplateResult } from 'lit';
import type { ListedStep } from '../../../core/gomoku/move-list.js';
import { nameOf } from '../../../core/gomoku/points.js';
import { type TreeNode, verdictOf } from '../../../core/gomoku/tree/index.js';
import type { Size } from '../../../core/grid.js';
import type { Say } from '../../../i18n/translate.js';
import { iconButton } from '../../templates/buttons.js';
import { html } from '../../templates/html.js';
import { DOWN, UP } from '../../templates/icons.js';
import type { GomokuKey } from '../catalog.js';
import { LABEL_LENGTH } from '../scene.js';

export interface MoveListView {
  size: Size;
  steps: ListedStep[];
  current: TreeNode;
  goTo(node: TreeNode): void;
  /** Given while the reader is off it. */
  toMainLine?(): void;
}

export interface NotesView {
  say: Say<GomokuKey>;
  moves?: MoveListView;
  /** Absent if the file has none; empty if this position has none. */
  comment?: string;
  /** Given where the comment goes on past this part of it. */
  readOn?(): void;
  isExpanded: boolean;
  /** Whether the comment is longer than its box. */
  isCut: boolean;
  /** Given if there is more than the panel has room for. */
  toggle?(): void;
}

function moveName(say: Say<GomokuKey>, size: Size, node: TreeNode): string {
  const { move, setUp, unplaced, parent } = node;
  if (unplaced) return unplaced.slice(0, 12);
  if (!move) return setUp ? say('setUp') : '…';
  if (!move.point) return say('pass');
  const { x, y } = move.point;
  // An author's comment calls a variation by the label on its point.
  const labels = parent!.children.length > 1 ? parent!.marks?.slice(0, 700) : undefined;
  const label = labels?.find((mark) => mark.text && mark.x === x && mark.y === y);
  return `${label?.text!.slice(0, LABEL_LENGTH) ?? ''} ${nameOf(size, move.point)}`.trim();
}

function listedStep(say: Say<GomokuKey>, list: MoveListView, step: ListedStep): TemplateResult {
  const isFork = step.nodes.length > 1;
  // The arrow keys go along the line, so only the choices at hand are in the tab order.
  const button = (node: TreeNode): TemplateResult =>
    html`<button
      class=${node === step.chosen ? 'chosen' : ''}
      tabindex=${isFork && step.isNear ? 0 : -1}
      data-verdict=${verdictOf(node) ?? nothing}
      aria-current=${node === list.current ? 'step' : nothing}
      @click=${() => list.goTo(node)}
    >
      ${moveName(say, list.size, node)}
    </button>`;
  return html`<span
    class=${isFork ? 'step fork' : 'step'}
    role=${isFork ? 'group' : nothing}
    aria-label=${isFork ? say('variations') : nothing}
    ><small>${step.number}</small>${step.nodes.map(button)}</span
  >`;
}

function moveList(say: Say<GomokuKey>, list: MoveListView): TemplateResult {
  return html`<div class="move-row screen-only">
    <div part="moves" role="group" aria-label=${say('moves')} dir="ltr">
      ${list.steps.map((step) => listedStep(say, list, step))}
    </div>
    ${
      list.toMainLine
        ? html`<button class="link" @click=${list.toMainLine}>${say('mainLine')}</button>`
        : nothing
    }
  </div>`;
}

function commentBox({ say, comment, readOn }: NotesView): TemplateResult {
  return html`<div part="comment" tabindex=${comment ? 0 : -1} role="note">
    <p dir="auto">${comment}</p>
    ${readOn ? html`<button class="link" @click=${readOn}>${say('readOn')}</button>` : nothing}
  </div>`;
}

export function notes(view: NotesView): TemplateResult {
  const { say, moves, comment, isExpanded, toggle } = view;
  const look = isExpanded ? { label: say('less'), icon: UP } : { label: say('more'), icon: DOWN };
  const classes = [
    'notes',
    comment !== undefined && 'commented',
    isExpanded && 'expanded',
    view.isCut && 'cut',
    (isExpanded || comment === undefined) && 'wrapped',
  ];
  return html`<div class=${classes.filter(Boolean).join(' ')}>
    ${moves && moveList(say, moves)} ${comment === undefined ? nothing : commentBox(view)}
    ${toggle && iconButton({ ...look, run: toggle })}
  </div>`;
}

/** Until the reader expands it, it is the 96px that pages reserve, whatever it holds. */
export const notesStyles = css`
  .notes {
    position: relative;
    display: flex;
    flex-direction: column;
    min-height: 96px;
    font-size: calc(14em / 13);
  }
  .notes > [part='button'] {
    position: absolute;
    inset-inline-end: 0;
    top: 0;
    width: 32px;
    height: 32px;
    min-height: 0;
  }
  .move-row {
    display: flex;
    align-items: start;
    padding-inline-end: 32px;
  }
  [part='moves'] {
    position: relative;
    display: flex;
    flex: 1;
    min-width: 0;
    height: max(32px, 1.6em);
    overflow: auto hidden;
    white-space: nowrap;
    scrollbar-width: none;
  }
  .wrapped [part='moves'] {
    flex-wrap: wrap;
    align-content: start;
    height: 96px;
    overflow: hidden auto;
    scrollbar-width: thin;
  }
  .expanded {
    height: max(96px, min(320px, 38svh));
  }
  .expanded [part='moves'] {
    height: auto;
    max-height: max(96px, min(320px, 38svh));
  }
  .expanded.commented [part='moves'] {
    max-height: 64px;
  }
  .step {
    display: flex;
    align-items: center;
    margin: 2px;
    border-radius: 7px;
  }
  .wrapped .step {
    flex-wrap: wrap;
  }
  .step small {
    padding: 0 2px 0 4px;
    font-size: calc(11em / 14);
    opacity: 0.75;
  }
  .step button {
    min-width: 28px;
    height: max(28px, 1.3em);
    min-height: 0;
    padding: 0 5px;
    border-radius: 7px;
    outline-offset: -2px;
  }
  .fork {
    background: var(--_tint);
  }
  .fork button {
    min-width: 36px;
    color: var(--_accent-text);
  }
  .fork .chosen {
    color: inherit;
    font-weight: 600;
  }
  .step [aria-current] {
    color: var(--_on-accent);
    background: var(--_accent);
    forced-color-adjust: none;
  }
  .notes .link {
    height: 32px;
    min-height: 0;
    padding: 0 6px;
    color: var(--_accent-text);
    font-weight: 600;
    text-decoration: underline;
    white-space: nowrap;
  }
  [part='comment'] {
    height: 96px;
    padding-top: 4px;
    padding-inline-end: 32px;
    overflow: auto;
    line-height: calc(20 / 14);
  }
  .move-row + [part='comment'] {
    height: 64px;
    padding-inline: 4px;
  }
  .notes.expanded [part='comment'] {
    flex: 1 1 0;
    height: auto;
  }
  .cut :where([part='comment']:not(:focus-visible)) {
    -webkit-mask: linear-gradient(#000 calc(100% - 18px), #0006);
    mask: linear-gradient(#000 calc(100% - 18px), #0006);
  }
  [part='comment'] p {
    white-space: pre-line;
    overflow-wrap: anywhere;
  }
  @media print {
    .notes {
      height: auto;
      min-height: 0;
    }
    .notes.notes [part='comment'] {
      flex: none;
      height: auto;
      -webkit-mask: none;
      mask: none;
    }
  }
`;
