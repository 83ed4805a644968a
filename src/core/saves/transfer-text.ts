// A transfer as the text of a link: tables of numbers in base 36.
import { checksum } from '../session/record.js';
import type { DayResults } from './achievements.js';
import { DAY_MILLISECONDS, dayNumber, dayOfNumber } from './calendar.js';
import type { Transfer } from './transfer.js';

const VERSION = '1';
/** Servers refuse a longer address. Twenty years of daily play come to less. */
const LONGEST_TEXT = 8000;
/** The last day of the year 9999. */
const LAST_DAY = 2_932_896;
const MOST_BITS = 2 ** 31 - 1;
const MOST_COUNTED = 1e9;
const MINUTE_MILLISECONDS = 60_000;

export type TransferFault = 'damaged' | 'too-long';

type Row = (string | number)[];

/** A capital N stands for a minus sign, as dashes part the cells. */
const writeCell = (cell: Row[number]): string =>
  typeof cell === 'string' ? cell : Math.round(cell).toString(36).replace('-', 'N');

const writeTable = (rows: Row[]): string =>
  rows.map((row) => row.map(writeCell).join('-')).join('_');

const readTable = (text: string): string[][] =>
  text ? text.split('_').map((row) => row.split('-')) : [];

function readNumber(cell = '', least = 0, most = MOST_COUNTED): number {
  const number = /^N?[\da-z]+$/.test(cell) ? parseInt(cell.replace('N', '-'), 36) : NaN;
  if (number >= least && number <= most) return number;
  throw RangeError(cell);
}

const readRank = (cell: string): number => readNumber(cell, -MOST_COUNTED);
const readDayNumber = (cell: string): number => readNumber(cell, -1, LAST_DAY);

function readFingerprint(cell: string): string {
  if (/^f[\da-z]{2,10}$/.test(cell)) return cell;
  throw RangeError(cell);
}

/** A row for each choice of settings: its fingerprint, and then days and their ranks in turn. */
function dayBestRows(days: Transfer['days']): Row[] {
  const rows: Record<string, Row> = {};
  for (const [day, { bests }] of Object.entries(days)) {
    for (const [key, rank] of Object.entries(bests)) {
      rows[key] ??= [key];
      rows[key].push(dayNumber(day), rank);
    }
  }
  return Object.values(rows);
}

function readDayBests(rows: string[][]): Transfer['days'] {
  const days: Record<string, DayResults> = {};
  for (const [key, ...cells] of rows) {
    for (let at = 0; at < cells.length; at += 2) {
      const day = dayOfNumber(readDayNumber(cells[at]));
      // The marks say whether it was won.
      days[day] ??= { bests: {}, isWon: false };
      days[day].bests[readFingerprint(key)] = readRank(cells[at + 1]);
    }
  }
  return days;
}

/** The tag is in the checksum, so that no other kind of game takes the text. */
const withChecksum = (body: string, tag: string): string => `${body}.${checksum(tag + body)}`;

export function writeTransfer(transfer: Transfer, tag: string): string {
  const { bestStreak, otherDevices, marks, streaks, bests, days } = transfer;
  const tables: Row[][] = [
    [[bestStreak]],
    Object.entries(otherDevices).map(([device, { played, won }]) => [device, played, won]),
    Object.entries(marks).map(([month, bits]) => [dayNumber(`${month}-01`), ...bits]),
    streaks.map(({ first, last, deadline, skipped }) => {
      const minutesLeft = (deadline - last * DAY_MILLISECONDS) / MINUTE_MILLISECONDS;
      return [first, last - first, minutesLeft, ...skipped];
    }),
    Object.entries(bests),
    dayBestRows(days),
  ];
  return withChecksum([VERSION, ...tables.map(writeTable)].join('.'), tag);
}

function readStreak([start, more, minutesLeft, ...gaps]: string[]): Transfer['streaks'][number] {
  const first = readDayNumber(start);
  const last = first + readNumber(more, 0, LAST_DAY - first);
  return {
    first,
    last,
    skipped: [...new Set(gaps.map((gap) => readNumber(gap, first, last)))],
    deadline: last * DAY_MILLISECONDS + readRank(minutesLeft) * MINUTE_MILLISECONDS,
  };
}

function readTables([
  [[bestStreak]],
  devices,
  months,
  streaks,
  bests,
  dayBests,
]: string[][][]): Transfer {
  return {
    bestStreak: readNumber(bestStreak),
    otherDevices: Object.fromEntries(
      devices.map(([device, played, won]) => [
        readFingerprint(device),
        { played: readNumber(played), won: readNumber(won) },
      ]),
    ),
    marks: Object.fromEntries(
      months.map(([first, won, begun]) => [
        dayOfNumber(readNumber(first, -31, LAST_DAY)).slice(0, 7),
        [readNumber(won, 0, MOST_BITS), readNumber(begun, 0, MOST_BITS)],
      ]),
    ),
    streaks: streaks.map(readStreak),
    bests: Object.fromEntries(bests.map(([key, rank]) => [readFingerprint(key), readRank(rank)])),
    days: readDayBests(dayBests),
  };
}

export function readTransfer(given: string, tag: string): Transfer | TransferFault {
  if (given.length > LONGEST_TEXT) return 'too-long';
  // Mail and chat programs break long lines.
  const text = given.replace(/\s/g, '');
  const body = text.slice(0, text.lastIndexOf('.'));
  const [version, ...tables] = body.split('.');
  if (version !== VERSION || text !== withChecksum(body, tag)) return 'damaged';
  try {
    return readTables(tables.map(readTable));
  } catch {
    return 'damaged';
  }
}
