// Reads what a server expects. A mistake in it throws, so that none can let a record through.
import { calendarDay } from '../saves/calendar.js';
import { freeText, reader, tidy } from '../settings.js';
import type { Attributes, DailyExpectation, Expectation, Offer, Verifier } from './verifier.js';

/** The game's tag, and its attributes as the page wrote them. A bare one is `''` or `true`. */
export interface Expected {
  readonly game: string;
  readonly [attribute: string]: string | number | boolean | null | undefined;
}

/** Of these only `seed`, `since` and `win-until` are checked. The rest are named so that a misspelt one is noticed. */
const SHARED_ATTRIBUTES: readonly string[] = [
  ...['seed', 'since', 'controls', 'counters', 'heading', 'intro', 'persist', 'sound', 'track'],
  ...['width', 'image', 'fit', 'skin', 'accent', 'colors'],
  ...['win-code', 'win-text', 'win-href', 'win-label', 'win-until', 'name', 'required'],
];

/** Not `data-*`: in the `<div>` form those are settings, which must not be passed over. */
const HTML_ATTRIBUTE =
  /^(id|class|style|lang|dir|title|role|slot|hidden|inert|autofocus|tabindex|aria-\w+)$/;

function readAttributes(
  given: Omit<Expected, 'game'>,
  { Rules, attributes }: Verifier,
): Attributes {
  const known = [...SHARED_ATTRIBUTES, ...attributes];
  const read: Record<string, string> = {};
  for (const [written, value] of Object.entries(given)) {
    const name = written.toLowerCase();
    if (!known.includes(name) && !HTML_ATTRIBUTE.test(name)) {
      throw TypeError(`expected has "${written}", which is no attribute of <${Rules.tag}>`);
    }
    if (value !== undefined && value !== null && value !== false) read[name] = freeText(value);
    if (name === 'seed' && !read.seed) {
      throw TypeError('expected has an empty seed: leave it out to allow any');
    }
  }
  return read;
}

export function readExpected(
  expected: Expected,
  verifiers: readonly Verifier[],
): (Expectation | DailyExpectation) & Offer & { tag: string } {
  const { game, ...given } = { ...expected };
  const tag = tidy(`${game}`);
  const verifier = verifiers.find(({ Rules }) => Rules.tag === tag);
  if (!verifier) {
    const tags = verifiers.map(({ Rules }) => Rules.tag).join(', ');
    throw TypeError(`expected needs a game, which is one of: ${tags}`);
  }
  const attributes = readAttributes(given, verifier);
  const expectation = verifier.expect?.(attributes) ?? {
    settings: new verifier.Rules(attributes).settings,
  };
  const [since, until] = ['since', 'win-until'].map((name) =>
    reader(attributes)(name, calendarDay),
  );
  return { tag, since, until, seed: attributes.seed, ...expectation };
}
