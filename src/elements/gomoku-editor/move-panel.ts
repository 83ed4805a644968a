import { nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { type Verdict, verdictOf } from '../../core/gomoku/tree/index.js';
import { iconButton } from '../templates/buttons.js';
import { html } from '../templates/html.js';
import { FIRST, LAST, LEFT, RIGHT, UNDO } from '../templates/icons.js';
import type { EditorKey } from './catalog.js';
import { LONGEST_EDITED, textButton, withValue } from './fields.js';
import { STEPS } from './keys.js';
import { nodeToMark } from './model/marking.js';
import type { EditorActions, EditorState } from './state.js';
import { treeView } from './tree-view.js';

const REDO = 'M15 5l5 5-5 5M20 10H9a4 4 0 0 0 0 9h3';
/** How much is shown of a comment that is too long to edit. */
const EXCERPT_LENGTH = 1000;

/** Whose turn it is, which at the end of a line can be changed; or how the line ended. */
function standing({ say, lesson }: EditorState, actions: EditorActions): TemplateResult {
  const { game, position, node } = lesson;
  const color = game?.winner ?? position.turn;
  let words = say(game?.winner ? 'wins' : 'toMove', { color: say(color) });
  if (game?.result === 'draw') words = say('draw');
  const label = html`<span class="pebble ${color}"></span>${words}`;
  if (node.children.length || game?.result) return html`<p class="standing">${label}</p>`;
  return html`<button
    class="standing text-button"
    title=${say('swapTurn')}
    @click=${() => actions.run(() => lesson.swapTurn())}
  >
    ${label}
  </button>`;
}

function navigation(state: EditorState, actions: EditorActions): TemplateResult {
  const { say, lesson } = state;
  const step = (name: EditorKey, icon: string, key: string): TemplateResult => {
    const target = STEPS[key](lesson);
    return iconButton({
      label: say(name),
      icon,
      isDisabled: !target || target === lesson.node,
      run: () => actions.goTo(target),
    });
  };
  const history = (name: 'undo' | 'redo', icon: string, isPossible: boolean): TemplateResult =>
    iconButton({
      label: say(name),
      icon,
      isDisabled: !isPossible,
      run: () => actions.run(() => lesson[name]()),
    });
  return html`<div class="row navigation">
    <span class="row" dir="ltr">
      ${step('first', FIRST, 'Home')}${step('back', LEFT, 'ArrowLeft')}
      ${step('forward', RIGHT, 'ArrowRight')}${step('last', LAST, 'End')}
    </span>
    ${standing(state, actions)}
    <span class="row"
      >${history('undo', UNDO, lesson.canUndo)}${history('redo', REDO, lesson.canRedo)}</span
    >
  </div>`;
}

function stepCommands({ say, lesson }: EditorState, actions: EditorActions): TemplateResult {
  const { node } = lesson;
  const verdictButton = (verdict: Verdict): TemplateResult => {
    const isPressed = verdictOf(nodeToMark(node)) === verdict;
    return textButton({
      label: say(`${verdict}Line`),
      look: verdict,
      isPressed,
      isDisabled: !node.parent,
      run: () => actions.run(() => lesson.setVerdict(isPressed ? undefined : verdict)),
    });
  };
  const promote = textButton({
    label: say('promote'),
    isDisabled: lesson.isOnMainLine,
    run: () => actions.run(() => lesson.promote()),
  });
  const deleteStep = textButton({
    label: say('deleteStep'),
    look: 'destroys',
    isDisabled: !node.parent,
    run: () => actions.run(() => lesson.deleteNode()),
  });
  return html`<div class="row commands">
    ${verdictButton('right')}${verdictButton('wrong')} ${promote} ${deleteStep}
  </div>`;
}

function commentField({ say, lesson }: EditorState, actions: EditorActions): TemplateResult {
  const { comment = '' } = lesson.node;
  const isTooLong = comment.length > LONGEST_EDITED;
  return html`<textarea
      part="comment-field"
      dir="auto"
      aria-label=${say('commentField')}
      placeholder=${say('commentField')}
      ?readonly=${isTooLong}
      .value=${live(isTooLong ? `${comment.slice(0, EXCERPT_LENGTH)}\u2026` : comment)}
      @input=${withValue((text) => actions.run(() => lesson.setComment(text)))}
    ></textarea
    >${isTooLong ? html`<p class="alert">${say('commentTooLong')}</p>` : nothing}`;
}

/** The moves, and what can be said of the current one or done to it. */
export const movePanel = (state: EditorState, actions: EditorActions): TemplateResult =>
  html`${navigation(state, actions)}${treeView(state, actions)}${stepCommands(state, actions)}${commentField(state, actions)}`;
