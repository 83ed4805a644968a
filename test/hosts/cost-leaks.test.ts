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
    addEventListener('gamestart', ({ target }) => {
      // `canvases` counts those that a script holds; one that only the DOM holds is in `nodes`.
      const held = [target, ...target.shadowRoot.querySelectorAll('canvas')];
      addEventListener('resize', () => held);
    }),
  );
  const left = await leftBehind(page, 'snake-game', 5);
  for (const [name, count] of Object.entries(left)) expect(count, name).toBeGreaterThanOrEqual(5);
});
