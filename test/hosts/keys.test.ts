// Which keys are the game's, and which stay the page's.
import { describe, expect, it } from 'vitest';
import { easyGame, findPainted, makeMove, nextFrames, TAGS, winGame } from '../support/host.js';
import { eventually, snapshotOf, useHosts } from '../support/host/suite.js';

const hosts = useHosts();

async function open(markup: string) {
  const host = await hosts.open(`<input>${markup}<a href="#">After</a><p style="height:5000px">`);
  const { page } = host;
  const scrolled = async () => {
    await nextFrames(page, 10);
    return page.evaluate(() => scrollY);
  };
  return { host, page, scrolled, game: await findPainted(page, 'input + *') };
}

describe.each(TAGS)('<%s>', (tag) => {
  it('keeps a held arrow key from scrolling the page', async () => {
    const { page, game, scrolled } = await open(easyGame(tag));
    await makeMove(game);
    // Each further `down` is a repeat. They run the tiles, the cursor or the snake into the edge.
    for (let repeat = 0; repeat < 12; repeat++) await page.keyboard.down('ArrowDown');
    await page.keyboard.up('ArrowDown');
    expect(await scrolled()).toBe(0);
  });

  it('takes neither the focus nor keys by itself', async () => {
    const { host, page, scrolled } = await open(easyGame(tag));
    await page.keyboard.press('ArrowDown');
    await eventually(scrolled).toBeGreaterThan(0);
    expect(await host.events()).toEqual([]);
  });

  it("leaves keys to the page's inputs during a game", async () => {
    const { page, game } = await open(easyGame(tag));
    await makeMove(game);
    await page.click('input');
    const before = await snapshotOf(game);
    await page.keyboard.type('was d');
    for (const key of ['ArrowLeft', 'ArrowLeft', 'x'] as const) await page.keyboard.press(key);
    expect(await page.$eval('input', (input) => input.value)).toBe('wasx d');
    expect(await snapshotOf(game)).toEqual(before);
  });

  it('leaves keys to an input in its prize', async () => {
    const { page, game } = await open(
      easyGame(tag, '', '<span slot="win"><input id="name"></span>'),
    );
    await winGame(game);
    await page.type('#name', 'was d');
    expect(await page.$eval('input#name', (input) => input.value)).toBe('was d');
    expect((await snapshotOf(game)).status).toBe('over');
  });

  it('lets Tab pass through', async () => {
    const { page } = await open(easyGame(tag));
    await page.focus('input');
    const stops = [];
    while (stops.length < 12 && stops.at(-1) !== 'a') {
      await page.keyboard.press('Tab');
      stops.push(await page.evaluate(() => document.activeElement!.localName));
    }
    expect([...new Set(stops)]).toEqual([tag, 'a']);
  });

  it('with autofocus, has the keyboard at once', async () => {
    const { host, page } = await open(easyGame(tag, 'autofocus'));
    await page.keyboard.press(tag === 'gomoku-board' ? 'Enter' : 'ArrowDown');
    expect(await host.events('gamemove')).toHaveLength(1);
  });
});
