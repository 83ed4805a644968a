import { css, nothing, type TemplateResult } from 'lit';
import type { DayMark } from '../../core/saves/day-marks.js';
import {
  addDays,
  isSameMonth,
  startOfWeek,
  stepMonth,
  weeksOfMonth,
} from '../../core/saves/month.js';
import type { CommonKey } from '../../i18n/catalogs.js';
import type { Say } from '../../i18n/translate.js';
import { isShortcut } from '../browser/keys.js';
import { iconButton } from './buttons.js';
import { dayText } from './day-text.js';
import { html } from './html.js';
import { LEFT, RIGHT } from './icons.js';

export interface Calendar {
  say: Say<CommonKey>;
  language: string;
  firstWeekday: number;
  /** The first and the last day that open. The last is today. */
  first: string;
  last: string;
  /** The day that takes the focus, whose month is on show. */
  cursor: string;
  /** The day whose game is on the board. */
  selected?: string;
  markOn(day: string): DayMark | undefined;
  /** Shows the month of this day, or of the nearest that opens. */
  turnTo(day: string): void;
  /** The same, and focuses the day. */
  moveTo(day: string): void;
  choose(day: string): void;
}

const MARK_KEYS = { won: 'dayWon', begun: 'dayBegun' } as const;

/** The grid has Gregorian months, whatever the language's own calendar is. */
const textOf = (day: string, { language }: Calendar, parts: Intl.DateTimeFormatOptions): string =>
  dayText(day, language, { ...parts, calendar: 'gregory' });

function dayAfterKey(event: KeyboardEvent, { cursor, firstWeekday }: Calendar): string | undefined {
  const right = getComputedStyle(event.target as Element).direction === 'rtl' ? -1 : 1;
  const weekStart = startOfWeek(cursor, firstWeekday);
  const days: Record<string, string> = {
    ArrowLeft: addDays(cursor, -right),
    ArrowRight: addDays(cursor, right),
    ArrowUp: addDays(cursor, -7),
    ArrowDown: addDays(cursor, 7),
    Home: weekStart,
    End: addDays(weekStart, 6),
    PageUp: stepMonth(cursor, -1),
    PageDown: stepMonth(cursor, 1),
  };
  return isShortcut(event) ? undefined : days[event.key];
}

function dayCell(day: string, view: Calendar): TemplateResult {
  const { say, first, last, cursor } = view;
  if (!isSameMonth(day, cursor)) return html`<td></td>`;
  const number = Number(day.slice(8));
  if (day < first || day > last) return html`<td aria-disabled="true">${number}</td>`;
  const mark = view.markOn(day);
  const date = textOf(day, view, { dateStyle: 'full' });
  return html`<td aria-selected=${day === view.selected}>
    <button
      data-mark=${mark ?? nothing}
      tabindex=${day === cursor ? 0 : -1}
      aria-label=${mark ? `${date}, ${say(MARK_KEYS[mark])}` : date}
      aria-current=${day === last ? 'date' : nothing}
      @click=${() => view.choose(day)}
    >
      ${number}
    </button>
  </td>`;
}

export function calendar(view: Calendar): TemplateResult {
  const { say, cursor } = view;
  const weeks = weeksOfMonth(cursor, view.firstWeekday);
  const month = textOf(cursor, view, { month: 'long', year: 'numeric' });
  const turn = (step: -1 | 1): TemplateResult =>
    iconButton({
      label: say(step < 0 ? 'previousMonth' : 'nextMonth'),
      icon: step < 0 ? LEFT : RIGHT,
      isDisabled: isSameMonth(cursor, step < 0 ? view.first : view.last),
      run: () => view.turnTo(stepMonth(cursor, step)),
    });
  const weekday = (day: string): TemplateResult =>
    html`<th scope="col" aria-label=${textOf(day, view, { weekday: 'long' })}>
      ${textOf(day, view, { weekday: 'narrow' })}
    </th>`;
  const week = (days: string[]): TemplateResult =>
    html`<tr>
      ${days.map((day) => dayCell(day, view))}
    </tr>`;
  const onKey = (event: KeyboardEvent): void => {
    const day = dayAfterKey(event, view);
    if (!day) return;
    event.preventDefault();
    view.moveTo(day);
  };
  return html`<div part="calendar">
    <div class="month">${turn(-1)}<span aria-live="polite">${month}</span>${turn(1)}</div>
    <table role="grid" aria-label=${month} @keydown=${onKey}>
      <thead>
        <tr>
          ${weeks[0].map(weekday)}
        </tr>
      </thead>
      <tbody>
        ${weeks.map(week)}
      </tbody>
    </table>
    <p class="legend" aria-hidden="true">
      <span data-mark="won"></span>${say('dayWon')}<span data-mark="begun"></span>${say('dayBegun')}
    </p>
  </div>`;
}

export const calendarStyles = css`
  [part='calendar'] {
    --_day: clamp(28px, (100dvh - 152px) / 6, 44px);
    font-size: 1.08em;
    text-align: center;
  }
  .month {
    display: flex;
    align-items: center;
    justify-content: space-between;
    font-weight: 600;
  }
  .month:dir(rtl) svg {
    scale: -1 1;
  }
  [part='calendar'] table {
    width: 100%;
    border-spacing: 0;
    table-layout: fixed;
  }
  [part='calendar'] th {
    font-size: 0.85em;
    font-weight: 400;
  }
  [part='calendar'] td {
    height: var(--_day);
    padding: 0;
  }
  /* The border is clear, so that the marks stand apart and all of a cell takes a tap. */
  [part='calendar'] td button {
    width: var(--_day);
    max-width: 100%;
    height: var(--_day);
    padding: 0;
    border: 3px solid transparent;
    border-radius: 50%;
    background-clip: padding-box;
    outline-offset: -2px;
  }
  [part='calendar'] td button:focus-visible {
    outline-offset: -1px;
  }
  [part='calendar'] [aria-selected='true'] button {
    border-color: var(--_accent-text);
  }
  [aria-current='date'] {
    font-weight: 700;
    text-decoration: underline;
  }
  [data-mark='won'] {
    color: #4a3000;
    background-color: #ffd54f;
    forced-color-adjust: none;
  }
  [data-mark='begun'] {
    box-shadow: inset 0 0 0 2px #c98a00;
    forced-color-adjust: none;
  }
  .legend {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 5px;
    margin-top: 4px;
    font-size: 0.85em;
  }
  .legend span {
    width: 12px;
    height: 12px;
    border-radius: 50%;
  }
  .legend span + span {
    margin-inline-start: 12px;
  }
`;
