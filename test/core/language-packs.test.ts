import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { describe, expect, it } from 'vitest';
import * as en from '../../src/i18n/en.js';

const TAGS = readdirSync(new URL('../../src/i18n/packs', import.meta.url))
  .filter((file) => file.endsWith('.ts'))
  .map((file) => basename(file, '.ts'));

/** Enough to meet every category: the Romance languages have one for whole millions. */
const WHOLE_NUMBERS = [...Array(200).keys(), 1_000_000];

/** A pack's messages, by `group.key`. */
const flatten = (groups) =>
  Object.fromEntries(
    Object.entries(groups).flatMap(([group, messages]) =>
      Object.entries(messages).map(([key, message]) => [`${group}.${key}`, message]),
    ),
  );

const { errors, ...groups } = en;
const ENGLISH = { ...flatten(groups), ...flatten(errors) };

const isPlural = (message) => typeof message !== 'string';
const formsOf = (message) => (isPlural(message) ? message : { other: message });
const placeholdersOf = (text) => [...new Set(text.match(/{.*?}/g))].sort();
const withoutCount = (placeholders) => placeholders.filter((name) => name !== '{count}');
const wordCount = (text) => text.replace(/{.*?}/g, '').match(/\p{L}+/gu)?.length ?? 0;

describe.each(TAGS)('the language pack %s', async (tag) => {
  const pack = flatten((await import(`../../src/i18n/packs/${tag}.ts`)).default);
  const messages = Object.entries(pack).filter(([key]) => key in ENGLISH);
  const texts = messages.flatMap(([key, message]) =>
    Object.entries(formsOf(message)).map(([category, text]) => ({
      key,
      category,
      text,
      english: formsOf(ENGLISH[key])[category] ?? formsOf(ENGLISH[key]).other,
    })),
  );

  it('has the keys of English and no other', () => {
    expect(Object.keys(pack).sort()).toEqual(Object.keys(ENGLISH).sort());
  });

  it('keeps the placeholders of each message', () => {
    for (const { key, category, text, english } of texts) {
      // A form for one number, such as the Arabic for "two days", may say it in words.
      const needed = category === 'other' ? (names) => names : withoutCount;
      expect.soft(needed(placeholdersOf(text)), key).toEqual(needed(placeholdersOf(english)));
    }
  });

  it('gives a plural a count, and every category of whole numbers', () => {
    const rules = new Intl.PluralRules(tag);
    const used = new Set(WHOLE_NUMBERS.map((count) => rules.select(count)));
    const known = rules.resolvedOptions().pluralCategories;
    for (const [key, plural] of messages.filter(([, message]) => isPlural(message))) {
      expect.soft(formsOf(ENGLISH[key]).other, key).toContain('{count}');
      expect.soft(Object.keys(plural), key).toEqual(expect.arrayContaining([...used]));
      expect.soft(known, key).toEqual(expect.arrayContaining(Object.keys(plural)));
    }
  });

  it('leaves no message empty, and none of three words or more in English', () => {
    const untranslated = texts.filter(
      ({ text, english }) => !text || (text === english && wordCount(english) >= 3),
    );
    expect(untranslated.map(({ key }) => key)).toEqual([]);
  });
});
