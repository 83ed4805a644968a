import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { findGame, TAGS, winGame } from '../support/host.js';
import { hueAt, makePicture } from '../support/host/pictures.js';
import { eventually, expectQuiet, useHosts } from '../support/host/suite.js';

const hosts = useHosts();
const readme = readFileSync('README.md', 'utf8');
const [first, ...others] = [...readme.matchAll(/```html\n(.*?)```/gs)].map(([, html]) => html);

describe("the README's examples", () => {
  it('shows the cat, gives the prize and logs the moves', async () => {
    const body = await makePicture(hosts.browser, { width: 90, height: 90, type: 'jpeg' });
    hosts.server.route('/cat.jpg', { body, headers: { 'content-type': 'image/jpeg' } });
    const host = await hosts.open(first, { head: '' });
    const logged = [];
    host.page.on('console', (message) => logged.push(message.text()));
    const game = await findGame(host.page, 'slide-puzzle');
    const moves = await winGame(game);
    await eventually(() => logged).toEqual([`${moves}`]);
    await eventually(() => hueAt(game, { x: 3, y: 3 })).toBe('blue');
    const text = await game.evaluate(({ shadowRoot }) => shadowRoot.textContent);
    expect(text).toContain('You found Miso!');
  });

  it.each(others)('gives games that take keys, and no warning (%#)', async (html) => {
    const host = await hosts.open(html, { head: '' });
    const games = await host.page.$$(TAGS.join());
    expect(games.length).toBeGreaterThan(0);
    for (const game of games) {
      const board = () => game.evaluate((element) => JSON.stringify(element.board));
      const before = await board();
      await game.evaluate((element) => element.focus());
      for (const key of ['ArrowDown', 'ArrowUp', 'Enter']) {
        if ((await board()) === before) await host.page.keyboard.press(key);
        if ((await game.evaluate((element) => element.status)) === 'playing') break;
      }
      await eventually(board).not.toBe(before);
    }
    await expectQuiet(host);
  });
});
