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
export function matchSlots(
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
export function withPresentSlots(page: SavedPage, present: readonly Slot[]): SavedPage {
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

export function withSlot(page: SavedPage, slot: Slot): SavedPage {
  const index = page.slots.findIndex(({ key }) => key === slot.key);
  return { ...page, slots: index < 0 ? [...page.slots, slot] : page.slots.with(index, slot) };
}
