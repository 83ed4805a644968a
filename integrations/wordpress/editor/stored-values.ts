import type { Game } from '../../catalog.js';
import { switchWords } from './plugin-data.js';
import type { Stored, Values } from './types.js';

// WordPress filters an Author's block settings as if they were HTML, which would strip `<b>` from
// a message and turn `&` into `&amp;`. Stored as entities, any text comes through unchanged.
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

const encode = (text: string): string => text.replace(/[&<>]/g, (character) => ENTITIES[character]);
const decode = (text: string): string =>
  Object.entries(ENTITIES).reduceRight(
    (rest, [plain, entity]) => rest.replaceAll(entity, plain),
    text,
  );

export const hasAttribute = (game: Game, wanted: string): boolean =>
  game.attributes.some(({ name }) => name === wanted);

/** The game's attributes that are set, as plain text. */
export const valuesOf = (game: Game, stored: Stored): Values =>
  Object.fromEntries(
    game.attributes.flatMap(({ name }) => {
      const text = stored[name];
      return typeof text === 'string' ? [[name, decode(text)]] : [];
    }),
  );

export const toStored = (values: Values): Stored =>
  Object.fromEntries(Object.entries(values).map(([name, text]) => [name, text && encode(text)]));

/** Whether an attribute is present, with any value but a word for off. */
export const isOn = (value?: string): boolean =>
  value !== undefined && !switchWords.off.includes(value.trim().toLowerCase());
