import { readFileSync } from 'node:fs';
import { beforeAll, expect, it } from 'vitest';
import {
  clickCell,
  findGame,
  type GameHandle,
  makePicture,
  pressButton,
  readBoard,
  readStatus,
  TAGS,
  winGame,
} from '../support/host.js';
import { eventually, expectQuiet, useHosts } from '../support/host/suite.js';
import { playProblem } from '../support/site-problems.js';

const hosts = useHosts();
const page = readFileSync('docs/recipes.md', 'utf8');
const RECIPES = [...page.matchAll(/^### (.*)\n\n```html\n([^`]*)```/gm)].map(([, task, html]) => ({
  task,
  html,
}));

beforeAll(async () => {
  const body = await makePicture(hosts.browser, { width: 90, height: 90, type: 'jpeg' });
  for (const [name] of page.matchAll(/\w+\.(jpg|png)/g)) {
    hosts.server.route(`/${name}`, { body, headers: { 'content-type': 'image/jpeg' } });
  }
});

/** A snake is slowed to a step a key, so that no load on the machine makes a turn late. */
async function winPlainly(game: GameHandle) {
  await game.evaluate((element) => {
    if (element.localName === 'snake-game') element.speed = 0;
  });
  await winGame(game);
}

const WAYS_TO_WIN = {
  async 'Challenge your readers'(game) {
    while ((await readStatus(game)) !== 'over') {
      const { length } = (await readBoard(game)).stones;
      await clickCell(game, await game.evaluate((board) => board.hint()));
      await game.frame.waitForFunction(
        ({ board, status }, count) => status === 'over' || board.stones.length === count,
        {},
        game,
        length + 2,
      );
    }
  },
  async 'Collect winners for a draw'(game) {
    await game.frame.type('[name=email]', 'winner@example.com');
    const isValid = () => game.frame.$eval('form', (form) => form.checkValidity());
    expect(await isValid()).toBe(false);
    await winPlainly(game);
    expect(await isValid()).toBe(true);
  },
  async 'Make a puzzle for small children'(game) {
    for (const tile of (await game.evaluate((puzzle) => puzzle.solution())).flat()) {
      const { tiles, columns } = await readBoard(game);
      const index = tiles.indexOf(tile);
      await clickCell(game, { x: index % columns, y: Math.floor(index / columns) });
    }
  },
  async 'Set problems for homework'(game) {
    await playProblem(game, ['e5', 'g5']);
    await pressButton(game, 'Next problem');
    await playProblem(game, ['f5', 'g6']);
  },
};

it('finds a snippet under each of the dozen tasks', () => {
  expect(RECIPES).toHaveLength(12);
});

it.each(RECIPES)(
  '$task: is won, shows its reward, and warns of nothing',
  async ({ task, html }) => {
    const host = await hosts.open(html);
    const game = await findGame(host.page, TAGS.join());
    await (WAYS_TO_WIN[task] ?? winPlainly)(game);
    await eventually(() => host.events('win')).toHaveLength(1);
    for (const [, words] of html.matchAll(
      /(?:win-text="|win-code="|caption="|<figcaption>)([^"<]+)/g,
    )) {
      await eventually(() => game.evaluate(({ shadowRoot }) => shadowRoot.textContent)).toContain(
        words,
      );
    }
    await expectQuiet(host);
  },
);
