// What `persist` stores, fitted into the 4,096 characters that SCORM 1.2 keeps for a learner.
import { type Achievements, trimAchievements } from '../../src/core/saves/achievements.js';
import { mostRecent } from '../../src/core/saves/recent.js';
import {
  type SavedGame,
  type SavedPage,
  seal,
  type Slot,
  unseal,
  VERSION,
  writePage,
} from '../../src/core/saves/saved-page.js';
import type { TextStorage } from '../../src/core/saves/store.js';

export const MOST_CHARACTERS = 4096;
/** A finished game of this length gives way before its prize does. */
const LONG_RECORD = 1000;
const KEPT_DAYS = 2;

/** A set's lists of problems are written as the bits of one number. */
const isProblemList = (name: string): boolean => name === 'solved' || name === 'shown';

function packList(name: string, value: unknown): unknown {
  if (!isProblemList(name) || !Array.isArray(value)) return value;
  return value.reduce((bits: bigint, index) => bits | (1n << BigInt(index)), 0n).toString(16);
}

function unpackList(name: string, value: unknown): unknown {
  if (!isProblemList(name) || typeof value !== 'string') return value;
  const bits = [...BigInt(`0x${value}`).toString(2)].reverse();
  return bits.flatMap((bit, index) => (bit === '1' ? [index] : []));
}

/** SCORM 1.2 promises to keep only ASCII. */
const inAscii = (json: string): string =>
  json.replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

type Games = Record<string, SavedGame>;
type Cut = (slot: Slot) => Slot;

const ofGames =
  (cut: (games: Games) => Games): Cut =>
  (slot) => {
    const [latest] = Object.entries(slot.setups ?? {}).slice(-1);
    if (!latest) return slot;
    const [key, setup] = latest;
    return { ...slot, setups: { [key]: { ...setup, games: cut(setup.games) } } };
  };

const ofAchievements =
  (cut: (achievements: Achievements) => Achievements): Cut =>
  (slot) => ({ ...slot, achievements: slot.achievements && cut(slot.achievements) });

const withoutPrevious = (games: Games): Games =>
  Object.fromEntries(
    Object.entries(games).map(([key, game]) => [key, { ...game, previous: undefined }]),
  );

const withoutLongFinished = (games: Games): Games =>
  Object.fromEntries(
    Object.entries(games).filter(([, game]) => !game.isOver || game.record.length < LONG_RECORD),
  );

/** What goes until the rest fits, the least missed first. The game in play never does. */
const CUTS: Cut[] = [
  ofGames(withoutPrevious),
  ofGames((games) => mostRecent(games, 1)),
  ofAchievements((all) => ({ ...trimAchievements(all, KEPT_DAYS), prizes: all.prizes.slice(-1) })),
  ofGames(withoutLongFinished),
  ofAchievements((all) => ({ ...all, prizes: [] })),
];

/** Nothing if even the game in play is too long. */
export function toSuspendData(key: string, stored: string): string | undefined {
  const page = unseal(VERSION, stored) as SavedPage;
  const write = (slots: readonly Slot[]): string =>
    seal(VERSION, inAscii(JSON.stringify([key, { ...page, slots }], packList)));
  let { slots } = page;
  for (const cut of CUTS) {
    if (write(slots).length > MOST_CHARACTERS) slots = slots.map(cut);
  }
  const data = write(slots);
  return data.length > MOST_CHARACTERS ? undefined : data;
}

/** The key and its stored text. Nothing for a new learner, or for damaged data. */
export function fromSuspendData(data: string): [key: string, stored: string] | undefined {
  const packed = unseal(VERSION, data);
  if (!packed) return undefined;
  const [key, page] = JSON.parse(JSON.stringify(packed), unpackList);
  return [key, writePage(page)];
}

/**
 * A store that begins with a learner's data and hands on each change. It throws as a full store does,
 * so that the game says that it is not being kept.
 */
export function learnerStorage(data: string, suspend: (data: string) => boolean): TextStorage {
  const entry = fromSuspendData(data);
  const texts = new Map(entry && [entry]);
  return {
    getItem: (key) => texts.get(key) ?? null,
    setItem(key, text) {
      const fitted = toSuspendData(key, text);
      if (!fitted || !suspend(fitted)) throw Error('The platform cannot keep this game');
      texts.set(key, text);
    },
  };
}
