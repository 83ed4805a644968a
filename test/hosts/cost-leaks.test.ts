import { expect, it } from 'vitest';
import { LEAK_PAGE, leftBehind } from '../../bench/browser/counts.js';
import { TAGS, watchActivity } from '../support/host.js';
import { useHosts } from '../support/host/suite.js';

const hosts = useHosts();

it.each(TAGS)(
  '200 rounds of add, play and remove leave nothing of <%s>',
  async (tag) => {
    const { page } = await hosts.open(LEAK_PAGE, { prepare: watchActivity });
    const nothing = { elements: 0, canvases: 0, nodes: 0, listeners: 0 };
    expect(await leftBehind(page, tag, 200)).toEqual(nothing);
  },
  240_000,
);

it('sees a leak where the page makes one', async () => {
  const { page } = await hosts.open(LEAK_PAGE, { prepare: watchActivity });
  await page.evaluate(() =>
    addEventListener('gamestart', ({ target }) => addEventListener('resize', () => target)),
  );
  const left = await leftBehind(page, 'snake-game', 5);
  expect(Math.min(...Object.values(left))).toBeGreaterThanOrEqual(5);
});
