// Hidden tabs, fast screens and quick fingers.
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import {
  easyGame,
  findPainted,
  hideTab,
  holdTime,
  makeMove,
  readBoard,
  readStatus,
  TAGS,
} from '../support/host.js';
import { eventually, expectWins, snapshotOf, useHosts } from '../support/host/suite.js';

const hosts = useHosts();

async function openSnake(attributes: string) {
  const host = await hosts.open(
    `<snake-game autofocus seed="host" ${attributes}></snake-game><input>`,
  );
  return { host, page: host.page, game: await findPainted(host.page, 'snake-game') };
}

describe('a hidden tab', () => {
  it.each(TAGS)('stops the clock of <%s>', async (tag) => {
    const { page } = await hosts.open(easyGame(tag));
    const game = await findPainted(page, tag);
    const elapsed = () => game.evaluate((element) => element.elapsed);
    await makeMove(game);
    await eventually(elapsed).toBeGreaterThan(0);
    const comeBack = await hideTab(page);
    const stopped = await elapsed();
    await sleep(300);
    expect(await elapsed()).toBe(stopped);
    await comeBack();
    if (tag === 'snake-game') await page.keyboard.press('Space');
    await eventually(elapsed).toBeGreaterThan(stopped);
  });

  it('pauses the snake until the player continues', async () => {
    const { host, page, game } = await openSnake('edges="wrap" speed="20"');
    await page.keyboard.press('Space');
    await eventually(() => host.events('gamemove')).not.toEqual([]);
    const comeBack = await hideTab(page);
    const paused = await snapshotOf(game);
    expect(paused.status).toBe('paused');
    await comeBack();
    await sleep(300);
    expect(await snapshotOf(game)).toEqual(paused);
    await page.keyboard.press('Space');
    await eventually(() => readBoard(game)).not.toEqual(paused.board);
  });

  it('does not revive a snake that has crashed', async () => {
    const { host, page, game } = await openSnake('speed="20"');
    await page.keyboard.press('ArrowUp');
    await eventually(() => readStatus(game)).toBe('over');
    const [over, events] = [await snapshotOf(game), await host.events()];
    await (
      await hideTab(page)
    )();
    await sleep(300);
    expect([await snapshotOf(game), await host.events()]).toEqual([over, events]);
  });

  it('loads games that play once it is shown', async () => {
    const host = await hosts.open('', { head: '' });
    const comeBack = await hideTab(host.page);
    await host.page.goto(hosts.publish(TAGS.map((tag) => easyGame(tag)).join('')));
    expect(await host.page.evaluate(() => document.hidden)).toBe(true);
    await comeBack();
    await findPainted(host.page, 'slide-puzzle');
    await expectWins(host, TAGS);
  });
});

describe('the snake', () => {
  it.each([30, 60, 90, 120, 144])(
    'takes 8 steps a second at %i Hz, and glides at that rate',
    async (hertz) => {
      const { host, page, game } = await openSnake('');
      const advance = await holdTime(page, hertz);
      await page.keyboard.press('Space');
      await advance(1010);
      const { callbacks, painted } = await advance(2000);
      expect((await readBoard(game)).score).toBe(0);
      expect(await host.events('gamemove')).toHaveLength(24);
      expect(painted).toBeGreaterThan(2 * hertz * 0.9);
      expect(callbacks).toBeGreaterThan(2 * hertz * 0.9);
    },
  );

  it('takes two quick turns within one step as two steps, and lives', async () => {
    const { host, page, game } = await openSnake('');
    const advance = await holdTime(page);
    for (const key of ['Space', 'ArrowDown', 'ArrowLeft'] as const) await page.keyboard.press(key);
    await advance(260);
    expect(await host.events('gamemove')).toHaveLength(2);
    expect((await readBoard(game)).body.slice(0, 2)).toEqual([
      { x: 6, y: 3 },
      { x: 7, y: 3 },
    ]);
    expect(await readStatus(game)).toBe('playing');
  });

  it('pauses when the focus leaves it', async () => {
    const { page, game } = await openSnake('edges="wrap"');
    await page.keyboard.press('Space');
    expect(await readStatus(game)).toBe('playing');
    await page.click('input');
    expect(await readStatus(game)).toBe('paused');
  });
});
