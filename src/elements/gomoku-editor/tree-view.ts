import { nothing, type TemplateResult } from 'lit';
import { nameOf } from '../../core/gomoku/points.js';
import { type TreeNode, type Verdict, verdictOf } from '../../core/gomoku/tree/index.js';
import { isShortcut } from '../browser/keys.js';
import { html, svg } from '../templates/html.js';
import { STEPS } from './keys.js';
import { type GraphNode, graphOf } from './model/graph.js';
import type { EditorActions, EditorState } from './state.js';

/** The box of one step, in pixels. */
const WIDTH = 40;
const HEIGHT = 48;
const STONE_Y = 19;

const xOf = ({ column }: GraphNode): number => (column + 0.5) * WIDTH;
const yOf = ({ row }: GraphNode): number => row * HEIGHT + STONE_Y;

const VERDICT_SIGNS = { right: 'M-3 0l2 2.5 4-5', wrong: 'M-2.5-2.5l5 5m0-5l-5 5' };

const FLAG = 'M0 5V-6l9 3.5L0 1';

function connector(step: GraphNode): TemplateResult | undefined {
  const { parent, isOnLine } = step;
  if (!parent) return undefined;
  const drop = step.row > parent.row ? `l${WIDTH / 2} 8V${yOf(step) - 8}q0 8 8 8` : '';
  const path = `M${xOf(parent)} ${yOf(parent)}${drop}H${xOf(step)}`;
  return svg`<path class="connector ${isOnLine ? 'on-line' : ''}" d=${path} />`;
}

function captionOf({ say, lesson }: EditorState, node: TreeNode): string {
  const { move, parent, unplaced, setUp } = node;
  if (move) return move.point ? nameOf(lesson.tree.size, move.point) : say('pass');
  if (!parent) return say('startOfGame');
  return unplaced ?? say(setUp ? 'setUpStep' : 'noteStep');
}

/** In a problem, what the board makes of a move. Elsewhere, what its author says of it. */
function verdictAt({ report }: EditorState, node: TreeNode): Verdict | undefined {
  if (!report) return verdictOf(node);
  const isCalledWrong = report.problem?.wrong.has(node) && verdictOf(node) === 'wrong';
  return report.verdicts.get(node) ?? (isCalledWrong ? 'wrong' : undefined);
}

/** Such as "h8, Black, Right". */
export function stepText(state: EditorState, node = state.lesson.node): string {
  const { say, report } = state;
  const verdict = verdictAt(state, node);
  const problem = report?.problem;
  const words = [
    captionOf(state, node),
    node.move && say(node.move.color),
    verdict && say(`${verdict}Line`),
    problem?.start === node && say('toPlay', { color: say(problem.game.turn) }),
  ];
  return words.filter(Boolean).join(', ');
}

function option(
  state: EditorState,
  actions: EditorActions,
  step: GraphNode,
  index: number,
): TemplateResult {
  const { node } = step;
  const { move } = node;
  const verdict = verdictAt(state, node);
  return svg`<g
    role="option"
    id="step${index}"
    class="step ${move?.color ?? 'moveless'}-step"
    aria-selected=${node === state.lesson.node}
    aria-label="${move ? step.moves : ''} ${stepText(state, node)}"
    transform="translate(${xOf(step)} ${yOf(step)})"
    @click=${() => actions.goTo(node)}
  >
    <rect class="box" x=${1 - WIDTH / 2} y=${1 - STONE_Y} width=${WIDTH - 2} height=${HEIGHT - 2} rx="8" />
    ${move ? svg`<circle class="disc" r="12" />` : svg`<path class="disc" d="M0-9l9 9-9 9-9-9z" />`}
    <text class="number" y="4">${move ? step.moves : nothing}</text>
    <text class="caption" y="24">${captionOf(state, node)}${step.hasMore ? '\u2026' : ''}</text>
    ${node.comment && svg`<circle class="commented" cx="-11" cy="-11" r="4" />`}
    ${state.report?.problem?.start === node ? svg`<path class="flag" transform="translate(9 -10)" d=${FLAG} />` : nothing}
    ${verdict && svg`<g class=${verdict} transform="translate(11 -10)"><circle r="7" /><path d=${VERDICT_SIGNS[verdict]} /></g>`}
  </g>`;
}

/** The moves as a tree, with one tab stop. */
export function treeView(state: EditorState, actions: EditorActions): TemplateResult {
  const { lesson, say } = state;
  const graph = graphOf(lesson.tree.root, lesson.node);
  const width = WIDTH * (Math.max(...graph.map(({ column }) => column)) + 1);
  const height = HEIGHT * (Math.max(...graph.map(({ row }) => row)) + 1);

  function onKey(event: KeyboardEvent): void {
    if (isShortcut(event) || !(event.key in STEPS)) return;
    event.preventDefault();
    actions.goTo(STEPS[event.key](lesson));
  }

  return html`<div
    part="tree"
    dir="ltr"
    role="listbox"
    tabindex="0"
    aria-label=${say('moves')}
    aria-activedescendant="step${graph.findIndex(({ node }) => node === lesson.node)}"
    @keydown=${onKey}
  >
    <svg role="none" width=${width} height=${height}>
      ${graph.filter(({ isOnLine }) => !isOnLine).map(connector)}
      ${graph.filter(({ isOnLine }) => isOnLine).map(connector)}
      ${graph.map((step, index) => option(state, actions, step, index))}
    </svg>
  </div>`;
}

/** Scrolls the tree, and not the page, so that the current step and its neighbours show. */
export function revealCurrentStep(tree: Element): void {
  const box = tree.getBoundingClientRect();
  const step = tree.querySelector('[aria-selected=true]')!.getBoundingClientRect();
  const overshoot = (before: number, after: number): number =>
    Math.min(0, before) + Math.max(0, after);
  tree.scrollBy(
    overshoot(step.left - WIDTH - box.left, step.right + WIDTH - box.right),
    overshoot(step.top - 4 - box.top, step.bottom + 16 - box.bottom),
  );
}
