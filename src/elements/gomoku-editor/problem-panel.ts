// What a board will make of the game as a problem: its start, its right lines, and any warnings.
import { nothing, type TemplateResult } from 'lit';
import { nameOf } from '../../core/gomoku/points.js';
import { goalOf, goalParser, GOALS } from '../../core/gomoku/problems/goal.js';
import { pathTo, type TreeNode } from '../../core/gomoku/tree/index.js';
import type { Cell } from '../../core/grid.js';
import { html } from '../templates/html.js';
import { listField, textButton } from './fields.js';
import type { Lesson } from './model/lesson.js';
import type { Objection } from './model/checks.js';
import type { ProblemReport, Warning } from './model/problem-check.js';
import type { EditorActions, EditorState } from './state.js';

const MOST_LISTED = 8;

/** The commands that do what the author probably meant. */
const MENDS: Partial<
  Record<Warning['kind'], (lesson: Lesson, node: TreeNode) => Objection | void>
> = {
  startsLate: (lesson, node) => lesson.setUpFromStart(node),
  cropsLate: (lesson, node) => lesson.cropFromStart(node),
};

function namesOf({ lesson }: EditorState, points: Cell[], between: string, most: number): string {
  const names = points.slice(0, most).map((point) => nameOf(lesson.tree.size, point));
  return [...names, ...(points.length > most ? ['\u2026'] : [])].join(between);
}

/** Compares the ends of two lines by where they part. */
function inTreeOrder(one: TreeNode, other: TreeNode): number {
  const [path, otherPath] = [pathTo(one), pathTo(other)];
  const fork = path.findIndex((node, depth) => node !== otherPath[depth]);
  const siblings = path[fork]?.parent?.children ?? [];
  return siblings.indexOf(path[fork]) - siblings.indexOf(otherPath[fork]);
}

/** The moves from the problem's start to a node. */
function lineTo(state: EditorState, end: TreeNode): string {
  const path = pathTo(end);
  const line = path.slice(path.indexOf(state.report!.problem!.start) + 1);
  const points = line.flatMap(({ move }) => move?.point ?? []);
  return namesOf(state, points, ' ', 30);
}

function solution(state: EditorState, actions: EditorActions, end: TreeNode): TemplateResult {
  return html`<li class="right">
    <button class="finding" dir="ltr" @click=${() => actions.goTo(end)}>
      ${lineTo(state, end)}
    </button>
  </li>`;
}

function warning(state: EditorState, actions: EditorActions, found: Warning): TemplateResult {
  const { say } = state;
  const { kind, node, points } = found;
  const mend = MENDS[kind];
  const text = say(kind, {
    points: namesOf(state, points, say('listComma'), MOST_LISTED),
    line: lineTo(state, node),
  });
  const run = (): void => actions.run((lesson) => mend!(lesson, node));
  return html`<li class="warning">
    <button class="finding" @click=${() => actions.goTo(node)}>${text}</button>
    ${mend ? textButton({ label: say('moveToStart'), run }) : nothing}
  </li>`;
}

function goalField({ say, lesson }: EditorState, actions: EditorActions): TemplateResult {
  return listField({
    label: say('goalField'),
    options: [
      { value: '', label: say('pageGoal') },
      ...GOALS.map((goal) => ({ value: goal, label: say(`${goal}Goal`) })),
    ],
    value: goalOf(lesson.tree) ?? '',
    choose: (word) => actions.run(() => lesson.setGoal(goalParser.parse(word))),
  });
}

function findings(state: EditorState, actions: EditorActions, report: ProblemReport): unknown {
  const { say } = state;
  const { problem, solutions, warnings, isDone } = report;
  const lines = [...solutions]
    .sort(inTreeOrder)
    .slice(0, MOST_LISTED)
    .map((end) => solution(state, actions, end));
  const outcome = warnings.length ? '' : say('checkPassed');
  return html`<p>${problem && say('problemStart', { color: say(problem.game.turn) })}</p>
    ${
      lines.length
        ? html`<ul aria-label=${say('rightLine')}>
            ${lines}
          </ul>`
        : nothing
    }
    <div role="status">
      <ul>
        ${warnings.slice(0, MOST_LISTED).map((found) => warning(state, actions, found))}
      </ul>
      <p class="outcome">${isDone ? outcome : say('checking')}</p>
    </div>
    <div class="games">${goalField(state, actions)}</div>`;
}

export function problemPanel(state: EditorState, actions: EditorActions): TemplateResult {
  const { say, report } = state;
  const toggle = (event: Event): void => {
    event.preventDefault();
    actions.toggleCheck();
  };
  return html`<details part="check" class="section" ?open=${report !== undefined}>
    <summary @click=${toggle}>${say('problemDetails')}</summary>
    ${report && findings(state, actions, report)}
  </details>`;
}
