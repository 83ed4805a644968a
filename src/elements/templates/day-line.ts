import { css, type TemplateResult } from 'lit';
import { icon } from './buttons.js';
import { html } from './html.js';
import { CALENDAR, FLAME } from './icons.js';

/** What tells a reader that today's game is one of many. */
export interface DayLine {
  day: string;
  /** Absent without a streak. */
  streak?: string;
  /** The time until the next game, once today's is over. */
  next?: string;
}

export const dayLine = ({ day, streak, next }: DayLine): TemplateResult =>
  html`<p part="day">
    <span>${icon(CALENDAR)}${day}</span>
    ${streak && html`<span class="streak">${icon(FLAME)}${streak}</span>`}
    ${next && html`<span class="next-day">${next}</span>`}
  </p>`;

export const dayLineStyles = css`
  [part='day'] {
    display: flex;
    flex-wrap: wrap;
    gap: 0 10px;
    font-weight: 600;
  }
  [part='day'] span {
    display: flex;
    align-items: center;
    gap: 3px;
  }
  [part='day'] svg {
    flex: none;
    width: 1.2em;
  }
  .result [part='day'] {
    margin-top: 2px;
    font-size: calc(12em / 13);
  }
  .next-day {
    font-weight: 400;
  }
  .streak svg {
    fill: #ffc83c;
    stroke: #e07b00;
  }
`;
