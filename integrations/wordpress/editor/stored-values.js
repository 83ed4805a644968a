import { switchWords } from './wordpress.js';

// WordPress filters an Author's block settings as if they were HTML, which would strip `<b>` from
// a message and turn `&` into `&amp;`. Stored as entities, any text comes through unchanged.
const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

const encode = (text) => text.replace(/[&<>]/g, (character) => ENTITIES[character]);
const decode = (text) =>
  Object.entries(ENTITIES).reduceRight(
    (rest, [plain, entity]) => rest.replaceAll(entity, plain),
    text,
  );

/** The game's attributes that are set, as plain text. */
export const valuesOf = (game, stored) =>
  Object.fromEntries(
    game.attributes
      .filter(({ name }) => stored[name] !== undefined)
      .map(({ name }) => [name, decode(stored[name])]),
  );

/** `undefined` takes an attribute away. */
export const toStored = (values) =>
  Object.fromEntries(Object.entries(values).map(([name, text]) => [name, text && encode(text)]));

/** An attribute is on while it is there, unless it says otherwise. */
export const isOn = (value) =>
  value !== undefined && !switchWords.off.includes(value.trim().toLowerCase());
