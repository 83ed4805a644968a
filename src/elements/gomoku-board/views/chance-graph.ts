// Black's chances through a game, as the share of a strip that is black, and its turning points.
import { css, nothing, type TemplateResult } from 'lit';
import type { Analysis } from '../../../core/gomoku/modes/analysis.js';
import { nameOf } from '../../../core/gomoku/points.js';
import { html } from '../../templates/html.js';
import { withStone } from './caption.js';
import type { GomokuState } from './state.js';

/** The picture is this many units wide and high, whatever its shape on the screen. */
const SIDE = 100;

function turningPoint(state: GomokuState, analysis: Analysis, at: number): TemplateResult {
  const { cursor } = state.board.replay;
  const { stops } = cursor.untried;
  const { color, point } = stops[at].move!;
  const number = stops.slice(0, at + 1).filter(({ move }) => move).length;
  const name = point ? nameOf(state.shown.size, point) : state.say('pass');
  return html`<button
    aria-current=${stops[at] === cursor.node ? 'step' : nothing}
    @click=${() => analysis.showStop(at)}
  >
    ${withStone(color, html`<small>${number}</small> ${name}`)}
  </button>`;
}

export function chanceGraph(state: GomokuState, analysis: Analysis): unknown {
  const { say, board } = state;
  const { stops, at } = board.replay.cursor.untried;
  const last = stops.length - 1;
  if (!last) return nothing;
  const { chances, turningPoints } = analysis.graph;
  const xOf = (stop: number): number => (SIDE * stop) / last;
  const placeOf = (stop: number): string => `${xOf(stop)} ${SIDE * (1 - chances[stop])}`;
  const rated = xOf(Math.max(0, chances.length - 1));
  const curve = chances.map((_, stop) => `L${placeOf(stop)}`).join('');
  const seek = (event: MouseEvent): void => {
    const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
    const stop = ((event.clientX - left) / width) * last;
    const isNear = (point: number): boolean => (Math.abs(point - stop) * width) / last < 8;
    analysis.showStop(turningPoints.find(isNear) ?? Math.round(stop));
  };
  const label = say('findings', { count: turningPoints.length });
  // A review has a list of its own.
  const list = html`<div class="turning-points" role="group" aria-label=${label}>
    ${turningPoints.map((stop) => turningPoint(state, analysis, stop))}
  </div>`;
  return html`<svg
      class="graph"
      role="img"
      aria-label=${say('graph')}
      viewBox="0 0 100 100"
      preserveAspectRatio="none"
      @click=${seek}
    >
      <path class="white" d=${`M0 0H${rated}V${SIDE}H0z`} />
      <path class="black" d=${`M0 ${SIDE}${curve}V${SIDE}z`} />
      <path class="even" d="M0 50H100" />
      <path class="here" d=${`M${xOf(at)} 0V${SIDE}`} />
      <path class="turns" d=${turningPoints.map((stop) => `M${placeOf(stop)}h0`).join('')} />
    </svg>
    ${board.review?.source ? nothing : list}`;
}

export const graphStyles = css`
  .graph {
    display: block;
    width: calc(100% - 12px);
    height: 56px;
    margin: 6px;
    overflow: visible;
    outline: 1px solid #8888;
    background: var(--_tint);
    cursor: pointer;
    stroke: none;
    forced-color-adjust: none;
  }
  .beside .graph {
    height: 40px;
  }
  .graph path {
    fill: var(--_color, none);
    vector-effect: non-scaling-stroke;
  }
  .graph .even {
    stroke: #888;
    stroke-width: 1;
    stroke-dasharray: 2 3;
  }
  .graph .here {
    stroke: #3d8bfd;
    stroke-width: 2;
  }
  .graph .turns {
    stroke: #e5392b;
    stroke-width: 9;
    stroke-linecap: round;
  }
  .turning-points {
    display: flex;
    flex-wrap: wrap;
    gap: 0 4px;
    min-height: var(--_row);
  }
  .turning-points button {
    height: var(--_row);
    min-height: 0;
    padding: 0 6px;
    color: var(--_wrong);
    font-weight: 600;
    outline-offset: -2px;
    white-space: nowrap;
  }
  .turning-points [aria-current] {
    background: var(--_tint);
  }
`;
