/** What an element is known by within its page. All but `id` and `query` are fingerprints. */
export interface Label {
  id: string;
  /** Its settings as parsed, and its picture or file. */
  content: string;
  /** Empty where there is none. */
  prize: string;
  /** The part of the page's address that may or may not tell one page from another. */
  query: string;
}

export interface Labelled {
  label: Label;
  /** Its element was not in the page when the page was last seen. */
  isAbsent?: boolean;
}

interface Rule {
  /** The fields that must be equal. */
  same: (keyof Label)[];
  /** The author has changed something. So it holds only where no other pair is as good. */
  isGuess?: boolean;
}

/** From the surest to the least sure. */
const RULES: Rule[] = [
  { same: ['id', 'content', 'prize', 'query'] },
  { same: ['id', 'content', 'prize'] },
  // Named or renamed.
  { same: ['content', 'prize'], isGuess: true },
  // Reworded.
  { same: ['query', 'id', 'content'], isGuess: true },
  { same: ['query', 'content'], isGuess: true },
  // Another game in the same place. Its prize is still to be won, as prizes go by content.
  { same: ['query', 'id', 'prize'], isGuess: true },
  { same: ['query', 'id'], isGuess: true },
];

const agree = (one: Label, other: Label, { same }: Rule): boolean =>
  same.every((field) => one[field] === other[field]);

/** Whether a slot's game and prize are this label's own, so that showing them gives nothing away. */
const isSameOffer = (one: Label, other: Label): boolean =>
  one.content === other.content && one.prize === other.prize;

/**
 * Finds each element's slot, after whatever the author has done to the page. Elements that are
 * alike in every way take slots in order. While the page is still growing, only sure matches count.
 */
export function matchSlots<Slot extends Labelled>(
  labels: Label[],
  slots: Slot[],
  isComplete: boolean,
): (Slot | undefined)[] {
  const matches: (Slot | undefined)[] = labels.map(() => undefined);
  for (const rule of RULES.filter(({ isGuess }) => isComplete || !isGuess)) {
    labels.forEach((label, index) => {
      if (matches[index]) return;
      const candidates = slots.filter(
        (slot) =>
          !matches.includes(slot) &&
          agree(slot.label, label, rule) &&
          (!slot.isAbsent || isSameOffer(slot.label, label)),
      );
      const rivals = labels.filter((other, at) => !matches[at] && agree(other, label, rule));
      const isClear = candidates.length === 1 && rivals.length === 1;
      const isSafe = candidates.every((slot) => isSameOffer(slot.label, label));
      if (isClear || isSafe) matches[index] = candidates[0];
    });
  }
  return matches;
}
