// The sidebar is made from the catalog, so a new attribute or control needs its words there.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { catalogOf } from '../../integrations/catalog.js';
import { hasLabel } from '../../integrations/wordpress/editor/wording.js';
import { isListedWord } from '../../integrations/wordpress/editor/words.js';
import { buildManifest, gamesOf } from '../../scripts/build/manifest.js';

const EDITOR = 'integrations/wordpress/editor';
const LANGUAGES = 'integrations/wordpress/plugin/languages';

const catalog = await catalogOf(gamesOf(buildManifest()));
const games = Object.values(catalog.games);
const attributes = games.flatMap((game) => game.attributes);

const editorTexts = readdirSync(EDITOR).flatMap((name) => {
  const calls = readFileSync(`${EDITOR}/${name}`, 'utf8').matchAll(/\b__\(\s*(['"])(.*?)\1,/g);
  return [...calls].map(([, , text]) => text);
});

it('has a label for every attribute', () => {
  expect(attributes.map(({ name }) => name).filter((name) => !hasLabel(name))).toEqual([]);
});

it('has a word for every keyword, control, counter, colour and skin', () => {
  const words = [
    // The browser names the languages.
    ...attributes.flatMap(({ name, keywords = [] }) => (name === 'lang' ? [] : keywords)),
    ...games.flatMap(({ controls, counters }) => [...controls, ...counters]),
    ...games.flatMap(({ colors, swatches }) => Object.keys({ ...colors, ...swatches })),
  ];
  expect(words.filter((word) => !isListedWord(word))).toEqual([]);
});

it.each(readdirSync(LANGUAGES))('has every text of the editor in %s', (name) => {
  const translations = JSON.parse(readFileSync(`${LANGUAGES}/${name}`, 'utf8'));
  const texts = [
    ...editorTexts,
    ...[...games, ...catalog.starts].flatMap(({ title, description }) => [title, description]),
  ];
  expect(texts).toEqual(expect.arrayContaining(['Columns', 'Computer’s level', 'Renju']));
  expect(texts.filter((text) => !translations[text])).toEqual([]);
});

it('describes an attribute without links into the docs', () => {
  const { description } = catalog.games['snake-game'].attributes.find(
    ({ name }) => name === 'size',
  );
  expect(description).toContain('A phone starts on `20x15`');
  expect(attributes.filter((one) => one.description.includes(']('))).toEqual([]);
});
