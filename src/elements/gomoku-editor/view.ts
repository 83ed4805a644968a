import type { TemplateResult } from 'lit';
import { nameOf } from '../../core/gomoku/points.js';
import { isSameCell } from '../../core/gomoku/tree/index.js';
import { cellOf } from '../../core/grid.js';
import type { CellGrid, CellView } from '../templates/cell-grid.js';
import { html } from '../templates/html.js';
import { type BoardListeners, stage } from '../templates/stage.js';
import { filePanel, gameChoice, gamePanel, unreadPanel } from './game-panel.js';
import { movePanel } from './move-panel.js';
import { overlay } from './overlay.js';
import { problemPanel } from './problem-panel.js';
import { editorScene } from './scene.js';
import type { EditorActions, EditorState } from './state.js';
import { toolPanel } from './tool-panel.js';

/** The colours that the board's painter takes from the style sheet. */
const SWATCHES = ['wood', 'ink', 'black', 'white'];

export interface EditorFrame {
  language: string;
  /** The keyboard's point, as its place in reading order. */
  cursor: number;
  spoken: string;
  listeners: BoardListeners;
}

function gridOf(state: EditorState, cursor: number): CellGrid {
  const { say, aim, lesson } = state;
  const { size } = lesson.tree;
  const { points } = editorScene(state);

  function describe(index: number): CellView {
    const point = cellOf(size, index);
    const { color, isGhost, isForbidden, shape, text } = points.get(index) ?? {};
    const words = [
      nameOf(size, point),
      color && !isGhost && say(color),
      isForbidden && say('forbidden'),
      shape && say(`${shape}Tool`),
      text,
    ];
    return {
      label: words.filter(Boolean).join(' '),
      marks: { aimed: isSameCell(aim.point, point), cursor: index === cursor },
    };
  }
  return { size, cursor, describe, help: say('editorKeys') };
}

export function editorView(
  state: EditorState,
  actions: EditorActions,
  frame: EditorFrame,
): TemplateResult {
  const label = state.say('gomoku-editor');
  const grid = gridOf(state, frame.cursor);
  const panels = state.lesson.tree.unread
    ? [unreadPanel, gameChoice, filePanel]
    : [toolPanel, movePanel, gameChoice, problemPanel, gamePanel, filePanel];
  return html`<div
    part="frame"
    class="coordinates skin-classic"
    role="group"
    aria-label=${label}
    lang=${frame.language}
    dir="auto"
    tabindex="-1"
  >
    <div class="layout">
      <div class="board-side">
        ${stage({ label: state.say('gomoku-board'), grid, overlay: overlay(state), listeners: frame.listeners })}
      </div>
      <div part="panel">${panels.map((panel) => panel(state, actions))}</div>
    </div>
    <p class="unseen" role="status">${frame.spoken}</p>
    <p class="unseen">
      <i class="text-probe"></i
      >${SWATCHES.map((name) => html`<i class=${name} data-swatch=${name}></i>`)}
    </p>
  </div>`;
}
