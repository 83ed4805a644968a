// The panel of an analysis: the best moves with their chances and lines, and a graph of the game.
import { css, nothing, type TemplateResult } from 'lit';
import type { RatedMove } from '../../../core/gomoku/analysis/best-moves.js';
import type { Analysis } from '../../../core/gomoku/modes/analysis.js';
import { nameOf } from '../../../core/gomoku/points.js';
import type { GameView } from '../../base/game-view.js';
import { iconButton, pressOf } from '../../templates/buttons.js';
import { html } from '../../templates/html.js';
import { CLOSE } from '../../templates/icons.js';
import { percentOf } from '../scene.js';
import { withStone } from './caption.js';
import { chanceGraph } from './chance-graph.js';
import type { GomokuState } from './state.js';

function moveItem(state: GomokuState, analysis: Analysis, move: RatedMove): TemplateResult {
  const { say, shown, actions } = state;
  const [name, ...rest] = move.line.map((cell) => nameOf(shown.size, cell));
  const showLine = pressOf({ run: () => analysis.showLine(move) }, actions.focusBoard);
  return html`<li>
    <button @click=${showLine}>
      <b class="chance">${say('percent', { number: percentOf(move.chance) })}</b>
      <b>${name}</b> <span dir="ltr">${rest.join(' ')}</span>
    </button>
  </li>`;
}

function moveList(state: GomokuState, analysis: Analysis): TemplateResult {
  const moves = analysis.advice?.moves;
  if (moves?.length === 0) return html`<p class="no-moves">${state.say('stepBackToAnalyse')}</p>`;
  return html`<ol>
    ${moves?.map((move) => moveItem(state, analysis, move))}
  </ol>`;
}

function header({ say, board, actions }: GomokuState, analysis: Analysis): TemplateResult {
  const { advice, isThinking } = analysis;
  const { replay, mode } = board;
  const turn = advice?.turn ?? replay.shown.turn;
  const isOver = advice?.moves.length === 0;
  const title = withStone(
    turn,
    say('chancesOf', { color: say(turn) }),
    isThinking ? 'thinking' : '',
  );
  const depth = advice && !isOver ? say('depth', { number: advice.depth }) : nothing;
  const press = (run: () => void): (() => void) => pressOf({ run }, actions.focusBoard);
  const endTrial = press(() => replay.move((cursor) => cursor.endTrial()));
  // Under `explore` the board has this button already.
  const offersWayBack = replay.cursor.isTrying && !mode.takesPointer;
  return html`<header>
    <p>${isOver ? say('analysis') : title}</p>
    ${
      offersWayBack
        ? html`<button class="way-back" @click=${endTrial}>${say('backToGame')}</button>`
        : html`<small>${depth}</small>`
    }
    ${iconButton({ label: say('closeAnalysis'), icon: CLOSE, run: press(() => board.closeAnalysis()) })}
  </header>`;
}

const panel = (state: GomokuState, analysis: Analysis): TemplateResult =>
  html`<section
    part="analysis"
    class="screen-only"
    aria-label=${state.say('analysis')}
    aria-busy=${analysis.isThinking}
  >
    ${header(state, analysis)} ${moveList(state, analysis)} ${chanceGraph(state, analysis)}
  </section>`;

/** Adds the `analysis` control to a board's view, and the panel while it is open. */
export function withAnalysis(view: GameView, state: GomokuState): GameView {
  const { say, board } = state;
  const { analysis } = board;
  const controls: GameView['controls'] = [
    {
      kind: 'item',
      name: 'analysis',
      label: say('analysis'),
      isHidden: !board.canAnalyse || analysis !== undefined,
      run: () => board.openAnalysis(),
    },
    ...view.controls,
  ];
  if (!analysis) return { ...view, controls };
  const classes = [...(view.classes ?? []), 'reviewed'];
  return { ...view, classes, controls, footer: [panel(state, analysis), view.footer] };
}

export const analysisStyles = css`
  [part='analysis'] {
    --_row: max(36px, 1.8em);
    font-size: calc(14em / 13);
  }
  .beside [part='analysis'] {
    --_row: max(28px, 1.6em);
  }
  [part='analysis'] header {
    display: flex;
    align-items: center;
    gap: 8px;
    padding-inline-start: 4px;
    font-weight: 600;
  }
  [part='analysis'] header p {
    flex: 1;
  }
  [part='analysis'] small {
    font-size: calc(12em / 14);
    font-weight: 400;
  }
  .way-back {
    max-width: 40%;
    padding: 0;
    color: var(--_accent-text);
    font-size: calc(13em / 14);
    font-weight: 600;
  }
  /* Three rows whatever it holds, so that the graph stays under the finger. */
  [part='analysis'] :is(ol, .no-moves) {
    height: calc(3 * var(--_row));
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .no-moves {
    display: grid;
    place-items: center;
    text-align: center;
  }
  [part='analysis'] li button {
    display: flex;
    align-items: center;
    gap: 8px;
    width: 100%;
    height: var(--_row);
    min-height: 0;
    padding: 0 4px;
    outline-offset: -2px;
    white-space: nowrap;
  }
  [part='analysis'] li span {
    /* A long line is cut, and must not widen the game. */
    flex: 1;
    width: 0;
    overflow: hidden;
    text-align: start;
    text-overflow: ellipsis;
  }
  [part='analysis'] li b {
    flex: none;
    min-width: 3ch;
    text-align: start;
  }
  /* The colours of the marks on the board. */
  [part='analysis'] li .chance {
    min-width: 3.6em;
    border-radius: 1em;
    color: #0d3b22;
    background: #93dfa9;
    font-size: calc(13em / 14);
    line-height: 1.7;
    text-align: center;
  }
  [part='analysis'] li:first-child .chance {
    color: #fff;
    background: #17713f;
  }
`;
