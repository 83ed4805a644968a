import { describe, expect, it } from 'vitest';
import {
  farPixels,
  idleCallbacks,
  pixelsByDistance,
  THIRTY_GAMES,
} from '../../bench/browser/counts.js';
import {
  easyGame,
  findPainted,
  hideTab,
  makeMove,
  pressButton,
  readActivity,
  readBoard,
  readStatus,
  TAGS,
  watchActivity,
  winGame,
} from '../support/host.js';
import { eventually, expectWins, useHosts } from '../support/host/suite.js';

const hosts = useHosts();
const LONG_PAGE = '<div style="height:5000px"></div>';

async function watch(markup: string) {
  const { page } = await hosts.open(markup + LONG_PAGE, { prepare: watchActivity });
  return { page, game: await findPainted(page, 'body > *') };
}

it('makes one request, for the script, through three whole games', async () => {
  const host = await hosts.open(TAGS.map((tag) => easyGame(tag)).join(''));
  await expectWins(host, TAGS);
  expect(hosts.server.requests).toEqual(['/', '/parlor.js']);
});

describe.each(TAGS)('<%s> asks for no frame and no timer', (tag) => {
  it('while ready, and when over', async () => {
    const { page, game } = await watch(easyGame(tag));
    expect(await idleCallbacks(page)).toBe(0);
    await winGame(game);
    expect(await idleCallbacks(page)).toBe(0);
  });

  it('when a game in progress is out of view', async () => {
    const { page, game } = await watch(easyGame(tag));
    await makeMove(game);
    expect(await readStatus(game)).toBe('playing');
    await page.evaluate(() => scrollTo(0, 800));
    expect(await idleCallbacks(page)).toBe(0);
  });
});

it('stops a replay that is out of view', async () => {
  // Stones that never touch, and too many for the replay to end by itself meanwhile.
  const points = [...'acegikmo'].flatMap((x) => [1, 3, 5, 7, 9, 11, 13, 15].map((y) => x + y));
  const { page, game } = await watch(
    `<gomoku-board readonly show-move="0" position="${points.join(' ')}"></gomoku-board>`,
  );
  await pressButton(game, 'Play');
  await eventually(async () => (await readBoard(game)).stones).not.toEqual([]);
  await page.evaluate(() => scrollTo(0, 800));
  expect(await idleCallbacks(page)).toBe(0);
  expect((await readBoard(game)).stones.length).toBeLessThan(points.length);
});

describe('a snake on the clock', () => {
  async function running() {
    const { page, game } = await watch('<snake-game edges="wrap" autofocus></snake-game>');
    await page.keyboard.press('Space');
    await eventually(async () => {
      const { frames, timers } = await readActivity(page);
      return frames + timers;
    }).toBeGreaterThan(20);
    return { page, game };
  }

  it('is busy while it plays, and at rest while it is paused', async () => {
    const { page, game } = await running();
    expect((await readActivity(page)).pending).toBeGreaterThan(0);
    await page.keyboard.press('Space');
    expect(await readStatus(game)).toBe('paused');
    expect(await idleCallbacks(page)).toBe(0);
  });

  it('pauses and rests out of view', async () => {
    const { page, game } = await running();
    await page.evaluate(() => scrollTo(0, 800));
    await eventually(() => readStatus(game)).toBe('paused');
    expect(await idleCallbacks(page)).toBe(0);
  });

  it('stays at rest after a visit to another tab', async () => {
    const { page } = await running();
    const comeBack = await hideTab(page);
    await comeBack();
    expect(await idleCallbacks(page)).toBe(0);
  });
});

it('holds canvas pixels only for those of 30 games that are near', async () => {
  const { page } = await hosts.open(THIRTY_GAMES);
  const expectOnlyNear = async () => {
    await eventually(async () => {
      const inView = (await pixelsByDistance(page)).filter(({ screens }) => !screens);
      return inView.length > 0 && inView.every(({ pixels }) => pixels > 100_000);
    }).toBe(true);
    await eventually(() => farPixels(page)).toBe(0);
  };
  await expectOnlyNear();
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await expectOnlyNear();
});
