import type { TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { nameOf } from '../../core/gomoku/points.js';
import { viewAt } from '../../core/gomoku/tree/index.js';
import { LABEL_LENGTH } from '../gomoku-board/scene.js';
import { icon } from '../templates/buttons.js';
import { html } from '../templates/html.js';
import type { EditorKey } from './catalog.js';
import { textButton, withValue } from './fields.js';
import { TOOL_KEYS } from './keys.js';
import { type Tool, TOOLS } from './model/tools.js';
import type { EditorActions, EditorState } from './state.js';

/** Strokes on a grid of 24. The tools that put down stones show those instead. */
const ICONS: Partial<Record<Tool, string>> = {
  erase: 'M9 19l-5-5 10-10 7 7-8 8zM8 10l7 7M13 19h7',
  view: 'M7 3v14h14M3 7h14v14',
  label: 'M6 19l6-14 6 14M8.5 14h7',
  triangle: 'M12 5l8 14H4z',
  square: 'M5 5h14v14H5z',
  circle: 'M4.5 12a7.5 7.5 0 0 0 15 0a7.5 7.5 0 0 0-15 0',
  cross: 'M6 6l12 12M18 6L6 18',
  arrow: 'M5 19L19 5M10 5h9v9',
  line: 'M5 19L19 5',
};

function pictureOf(tool: Tool): TemplateResult {
  const path = ICONS[tool];
  if (path) return icon(path);
  const colors = tool === 'move' ? ['black', 'white'] : [tool];
  return html`<span class="stones"
    >${colors.map((color) => html`<span class="pebble ${color}"></span>`)}</span
  >`;
}

function helpKey({ tools: { tool, anchor } }: EditorState): EditorKey {
  if (tool === 'move' || tool === 'erase') return `${tool}ToolHelp`;
  if (tool === 'black' || tool === 'white') return 'stoneToolHelp';
  if (tool === 'view') return anchor ? 'secondCorner' : 'firstCorner';
  if (tool === 'arrow' || tool === 'line') return anchor ? 'strokeEnd' : 'strokeStart';
  return 'markToolHelp';
}

export function adviceOf(state: EditorState): string {
  const { say, lesson, aim, notice } = state;
  if (aim.kind === 'aimed') return say('tapAgain', { point: nameOf(lesson.tree.size, aim.point) });
  return notice && !notice.isAboutFile ? notice.text : say(helpKey(state));
}

/** What goes with the tool that is picked. */
function toolOption({ say, tools, lesson }: EditorState, actions: EditorActions): unknown {
  if (tools.tool === 'label') {
    return html`<input
      class="label-text"
      aria-label=${say('labelText')}
      maxlength=${LABEL_LENGTH}
      placeholder=${tools.nextLabel(lesson)}
      .value=${live(tools.labelText)}
      @input=${withValue(actions.setLabelText)}
    />`;
  }
  if (tools.tool === 'view') {
    const run = (): void => actions.run(() => lesson.setView());
    return textButton({ label: say('wholeBoard'), isDisabled: !viewAt(lesson.node), run });
  }
  if (tools.tool !== 'move') return undefined;
  return textButton({ label: say('pass'), run: () => actions.run(() => lesson.play()) });
}

export function toolPanel(state: EditorState, actions: EditorActions): TemplateResult {
  const { say, tools, notice } = state;
  // Radio buttons underneath, which brings one tab stop and the arrow keys with it.
  const button = (tool: Tool): TemplateResult =>
    html`<label
      class="tool ${tool === tools.tool ? 'picked' : ''}"
      title="${say(`${tool}Tool`)} (${TOOL_KEYS[tool]})"
    >
      <input
        type="radio"
        name="tool"
        value=${tool}
        aria-keyshortcuts=${TOOL_KEYS[tool]}
        .checked=${live(tool === tools.tool)}
        @change=${() => actions.pickTool(tool)}
      />
      <span class="face">${pictureOf(tool)}<span>${say(`${tool}Tool`)}</span></span>
    </label>`;
  return html`<div part="tools" role="radiogroup" aria-label=${say('tools')}>
      ${TOOLS.map(button)}
    </div>
    <div class="advice">
      <p class=${notice && !notice.isAboutFile ? 'alert' : ''}>${adviceOf(state)}</p>
      ${toolOption(state, actions)}
    </div>`;
}
