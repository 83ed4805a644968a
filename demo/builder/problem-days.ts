// Which problem of a daily series runs on which day.
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { type ProblemPlan, problemPlanOf, timelineOf } from '../../integrations/series-days.js';
import { decodeFile } from '../../src/core/gomoku/formats/encoding.js';
import { USUAL_SIZE } from '../../src/core/gomoku/formats/header.js';
import { readGames } from '../../src/core/gomoku/formats/read.js';
import type { Values } from '../shared/markup.js';
import { inShort, inWords, nameOfDay } from './series-list.js';
import { previewUrl } from './uploads.js';

/** By a file's address. It is 0 while the file is on its way, and if it cannot be read. */
const fileCounts = new Map<string, number>();

function countIn(text: string): number {
  try {
    return readGames(text, USUAL_SIZE).games.length;
  } catch {
    // The preview says what is wrong with it.
    return 0;
  }
}

async function countFile({ src, encoding }: Values): Promise<void> {
  fileCounts.set(src, 0);
  const response = await fetch(previewUrl(src));
  if (!response.ok) return;
  const bytes = new Uint8Array(await response.arrayBuffer());
  fileCounts.set(src, countIn(decodeFile(bytes, encoding).text));
}

const isProblemADay = (values: Values): boolean => values.series === 'daily' && 'problem' in values;

function planFor(values: Values): ProblemPlan | undefined {
  if (!isProblemADay(values)) return undefined;
  const count = values.src ? fileCounts.get(values.src) : countIn(values.position ?? '');
  // `game` poses only the one that it names.
  return count ? problemPlanOf(values.game ? 1 : count, timelineOf(values)) : undefined;
}

function runsOutText(values: Values, runsOutOn: string): string {
  return runsOutOn > timelineOf(values).today
    ? `The problems run out on ${inWords(runsOutOn)}. Add more at the end before then, and past days keep theirs.`
    : `The problems ran out on ${inWords(runsOutOn)}, and have started over. Adding more changes the days since then.`;
}

export function problemWarning(values: Values): string | false {
  const plan = planFor(values);
  return plan?.isRunningOut ? runsOutText(values, plan.runsOutOn!) : false;
}

/** @param update is called once a file's problems have been counted */
export function problemDays(values: Values, update: () => void): TemplateResult | typeof nothing {
  if (isProblemADay(values) && values.src && !fileCounts.has(values.src)) {
    countFile(values).then(() => update(), console.warn);
  }
  const plan = planFor(values);
  if (!plan) return nothing;
  const { today } = timelineOf(values);
  const rows = plan.week.map(
    ({ day, number, isRepeat }) =>
      html`<li class=${day === today ? 'today' : ''}>
        <time datetime=${day}>${inShort(day)}</time>
        <span>${nameOfDay(day, today)}</span>
        <span>Problem ${number}${isRepeat ? ' again' : ''}</span>
      </li>`,
  );
  return html`<ul class="problem-days">
      ${rows}
    </ul>
    <p class=${plan.isRunningOut ? 'complaint' : 'help'} ?hidden=${!plan.runsOutOn}>
      ${plan.runsOutOn && runsOutText(values, plan.runsOutOn)}
    </p>`;
}
