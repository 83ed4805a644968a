import { execFileSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { verify } from '../../src/core/index.js';
import { distPath, easyGame, findGame, partText, TAGS, winGame } from '../support/host.js';
import { expectQuiet, expectWins, useHosts } from '../support/host/suite.js';

const hosts = useHosts();
const scripts = (...names: string[]) =>
  names.map((name) => `<script src="/${name}.js"></script>`).join('');
const allGames = TAGS.map((tag) => easyGame(tag)).join('');

describe('a plain page with parlor.js', () => {
  const line = [0, 1, 2, 3, 4].map((x) => ({ x, y: 1 }));
  it.each([
    ['slide-puzzle', '', {}, 'Solved'],
    ['gomoku-board', '', { winner: 'white', line }, 'White wins'],
    ['snake-game', 'speed="0" target="2"', { score: 2 }, 'You win'],
  ])('hears one win from <%s>, with the documented detail', async (tag, more, own, words) => {
    const host = await hosts.open(`<${tag} seed="plain" ${more}></${tag}>`);
    const game = await findGame(host.page, tag);
    const moves = await winGame(game);
    // Input after the end changes nothing.
    for (const key of ['ArrowDown', 'ArrowRight'] as const) await host.page.keyboard.press(key);

    const events = await host.events();
    const types = ['gamestart', ...Array(moves).fill('gamemove'), 'win', 'gameover'];
    expect(events.map(({ type }) => type)).toEqual(types);
    const [win, over] = events.slice(-2).map(({ detail }) => detail);
    const facts = { game: tag, result: 'win', moves, seed: 'plain', ...own };
    const elapsed = await game.evaluate((element) => element.elapsed);
    expect(win).toEqual({
      ...facts,
      elapsed,
      assisted: false,
      shared: false,
      record: expect.any(String),
    });
    expect(elapsed).toBeGreaterThan(0);
    expect(over).toEqual(win);
    expect(verify(win.record as string)).toMatchObject(facts);
    expect(await partText(game, 'prompt')).toContain(words);
    await expectQuiet(host);
  });
});

describe('the one-game bundles', () => {
  it.each(TAGS)('%s.js plays its game and defines no other', async (tag) => {
    const host = await hosts.open(easyGame(tag), { head: scripts(tag) });
    await expectWins(host, [tag]);
    const defined = await host.page.evaluate(
      (tags) => tags.filter((name) => customElements.get(name)),
      TAGS,
    );
    expect(defined).toEqual([tag]);
    await expectQuiet(host);
  });

  it.each([
    [[...TAGS]],
    [['snake-game', 'parlor']],
    [['parlor', ...TAGS]],
    [['gomoku-board', 'slide-puzzle', 'gomoku-board', 'parlor', 'parlor']],
  ])('mix as %j', async (names) => {
    const host = await hosts.open(allGames, { head: scripts(...names) });
    await expectWins(host, TAGS);
    await expectQuiet(host);
  });
});

describe('in Node', () => {
  const run = (source: string) =>
    execFileSync(process.execPath, ['--input-type=module', '-e', source], {
      cwd: distPath('..'),
      encoding: 'utf8',
    });

  it.each(['', ...TAGS.map((tag) => `/${tag}`), '/core'])('parlor-games%s imports', (entry) => {
    const exported = run(`console.log(Object.keys(await import('parlor-games${entry}')).length)`);
    expect(+exported).toBeGreaterThan(0);
  });
});
