// The lint keeps a game from importing another's files. This covers what lies in shared files.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { GAMES, TAGS } from '../../games.js';
import * as en from '../../src/i18n/en.js';
import * as hans from '../../src/i18n/zh-hans.js';
import * as hant from '../../src/i18n/zh-hant.js';
import { distPath } from '../support/host.js';

/** A shorter text may be part of another by chance. */
const SHORTEST_TEXT = 12;

const textsIn = (value: unknown): string[] =>
  typeof value === 'string' ? [value] : Object.values(value ?? {}).flatMap(textsIn);

/** A game's messages in the built-in languages, and its errors. */
async function textsOf(name: string): Promise<string[]> {
  const messages = [en, hans, hant].map((language) => Reflect.get(language, name));
  const errors = await import(`../../src/core/${name}/errors.ts`);
  return textsIn([messages, errors]).filter((text) => text.length >= SHORTEST_TEXT);
}

const scriptOf = (tag: string): string =>
  readFileSync(distPath(`${tag}.js`), 'utf8').replace(/\\u(\w{4})|\\x(\w{2})/g, (_, long, short) =>
    String.fromCharCode(parseInt(long ?? short, 16)),
  );

describe.each(GAMES)('$tag.js', ({ tag, name }) => {
  const others = GAMES.filter((game) => game.tag !== tag);

  it('has its own texts, and none of another game', async () => {
    const script = scriptOf(tag);
    const isInScript = (text: string) => script.includes(JSON.stringify(text).slice(1, -1));
    const own = await textsOf(name);
    expect(own.filter(isInScript).length).toBeGreaterThan(own.length / 2);
    const foreign = (await Promise.all(others.map((game) => textsOf(game.name)))).flat();
    expect(foreign.filter((text) => !own.includes(text) && isInScript(text))).toEqual([]);
  });

  it('names another game only in the list of tags', () => {
    const script = scriptOf(tag).replace(JSON.stringify(TAGS), '');
    const names = new RegExp(`.{0,40}(${others.map((game) => game.name).join('|')}).{0,40}`, 'gi');
    expect(script.match(names)).toBeNull();
  });
});
