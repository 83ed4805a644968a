// Finds each element's slot after the author has edited the page. A wrong match can misplace a
// game, but gives no prize away: a slot holds only the prizes that were won.
import type { Label, SavedPage, Slot } from './saved-page.js';

/** Of elements that have left the page, or are on it under another query. */
const MOST_SPARE_SLOTS = 200;

type Fields = (keyof Label)[];

const ALL_FIELDS: Fields = ['id', 'content', 'prize', 'query'];
/** The fields that must be equal, from the surest match to the least sure. */
const UNCHANGED: Fields[] = [ALL_FIELDS, ['id', 'content', 'prize']];
const RENAMED: Fields[] = [['content', 'prize']];
const EDITED: Fields[] = [
  ['query', 'id', 'content'],
  ['query', 'content'],
  ['query', 'id', 'prize'],
  ['query', 'id'],
];

const keyOf = (label: Label, fields: Fields): string => fields.map((field) => label[field]).join();

export const isSameLabel = (one: Label, other: Label): boolean =>
  ALL_FIELDS.every((field) => one[field] === other[field]);

/**
 * Elements that are alike take slots in order.
 * @param isComplete false while more elements may come, when only unchanged ones are matched
 */
function matchSlots(
  labels: readonly Label[],
  slots: readonly Slot[],
  isComplete: boolean,
): (Slot | undefined)[] {
  const matches: (Slot | undefined)[] = labels.map(() => undefined);
  const free = new Set(slots);
  for (const fields of isComplete ? [...UNCHANGED, ...RENAMED, ...EDITED] : UNCHANGED) {
    const queues = new Map<string, Slot[]>();
    for (const slot of free) {
      if (slot.isAbsent && EDITED.includes(fields)) continue;
      const key = keyOf(slot.label, fields);
      if (!queues.get(key)?.push(slot)) queues.set(key, [slot]);
    }
    labels.forEach((label, index) => {
      matches[index] ??= queues.get(keyOf(label, fields))?.shift();
      if (matches[index]) free.delete(matches[index]);
    });
  }
  return matches;
}

/** Notes that these slots' elements are in the page, and no others. Gives `page` if it says so already. */
function withPresentSlots(page: SavedPage, present: readonly Slot[]): SavedPage {
  const keys = new Set(present.map(({ key }) => key));
  const { query } = present[0].label;
  const spare = page.slots
    .filter(({ key }) => !keys.has(key))
    .map((slot) =>
      slot.isAbsent || slot.label.query !== query ? slot : { ...slot, isAbsent: true },
    )
    .filter(({ isAbsent, setups }) => setups || !isAbsent);
  const slots = [...present, ...spare.slice(0, MOST_SPARE_SLOTS)];
  const stored = new Set(page.slots);
  const isSame = slots.length === stored.size && slots.every((slot) => stored.has(slot));
  return isSame ? page : { ...page, slots };
}

/** The elements that share a key, in the page's order. */
export interface Roster {
  /** The same array until an element changes. */
  labels: readonly Label[];
  /** No more elements are on their way into the page. */
  isComplete: boolean;
  freshKey(): string;
}

/** A slot for each element of a roster, and the page with their labels as they now are. */
export interface Seating {
  page: SavedPage;
  slots: readonly Slot[];
}

/** @param kept an element that keeps the slot that it has, whatever its label */
export function seat(
  page: SavedPage,
  { labels, isComplete, freshKey }: Roster,
  kept?: { index: number; slot: Slot },
): Seating {
  const others = kept ? labels.toSpliced(kept.index, 1) : labels;
  const free = page.slots.filter((slot) => slot !== kept?.slot);
  const matches = matchSlots(others, free, isComplete);
  if (kept) matches.splice(kept.index, 0, kept.slot);
  const slots = labels.map((label, index): Slot => {
    const slot = matches[index];
    if (!slot) return { key: freshKey(), label, isAbsent: isComplete ? undefined : true };
    const isCurrent = !slot.isAbsent && isSameLabel(slot.label, label);
    return isCurrent || !isComplete ? slot : { ...slot, label, isAbsent: undefined };
  });
  return { page: isComplete ? withPresentSlots(page, slots) : page, slots };
}

const lastSeatings = new WeakMap<
  Roster['labels'],
  { page: SavedPage; isComplete: boolean; seating: Seating }
>();

/** Every element of a roster asks for the same seating, so it is worked out once. */
export function sharedSeating(page: SavedPage, roster: Roster): Seating {
  const { labels, isComplete } = roster;
  const last = lastSeatings.get(labels);
  if (last?.page === page && last.isComplete === isComplete) return last.seating;
  const seating = seat(page, roster);
  lastSeatings.set(labels, { page, isComplete, seating });
  return seating;
}

export function withSlot(page: SavedPage, slot: Slot): SavedPage {
  const index = page.slots.findIndex(({ key }) => key === slot.key);
  return { ...page, slots: index < 0 ? [...page.slots, slot] : page.slots.with(index, slot) };
}
