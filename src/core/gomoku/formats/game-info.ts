// Results and dates of other formats, as SGF words them.
import type { GameInfo } from '../tree/tree.js';

const RESULTS: [RegExp, string][] = [
  [/^(1\s*[-:]\s*0|\u5148\u624b\u80dc)$/, 'B+'],
  [/^(0\s*[-:]\s*1|\u540e\u624b\u80dc)$/, 'W+'],
  [/^(1[/\u2044]2|\xbd|0\.5|draw$|\u548c\u68cb$)/i, 'Draw'],
];

/** The year must come first: in any other order, day and month cannot be told apart. */
const DATE = /^(\d{4})[-./\u5e74](\d\d?|\?\?)[-./\u6708](\d\d?|\?\?)(?!\d)\u65e5?(.*)$/s;

/** SGF's date has no time of day, so one that has more is kept whole as the summary. */
function sgfDate(date: string): GameInfo {
  const [, year, month, day, rest] = DATE.exec(date) ?? [];
  if (!year) return { date };
  const parts = [year, month, day].map((part) => part.padStart(2, '0'));
  return { date: parts.join('-').replace(/-\?.*/, ''), ...(rest.trim() && { summary: date }) };
}

export function inSgfWords(info: GameInfo): GameInfo {
  const { result, date } = info;
  const [, word] = RESULTS.find(([pattern]) => result && pattern.test(result)) ?? [];
  return { ...info, ...(word && { result: word }), ...(date && sgfDate(date)) };
}
