// Stored data that this release did not write, or cannot.
import { describe, expect, it } from 'vitest';
import { checksum } from '../../src/core/session/record.js';
import {
  easyGame,
  findPainted,
  hideTab,
  makeMove,
  partText,
  pressButton,
  readBoard,
  readStatus,
  readStore,
  type Tag,
  TAGS,
  writeStore,
} from '../support/host.js';
import { expectQuiet, expectWins, useHosts } from '../support/host/suite.js';

const hosts = useHosts();

/** As the first release wrote them. Readers hold such values: never change these to pass. */
const GOLDEN: Record<Tag, [key: string, value: string]> = {
  'slide-puzzle': [
    'parlor:/post:slide-puzzle.0',
    '1.61shh.["{\\"tiles\\":\\"1 2 3 0 5 6 4 7 8\\"}","1.slide-puzzle.size_3x3.gap_9.tiles_1_2_3_0_5_6_4_7_8.seed_l20y0yes.time_26.4.n1e2d",{"{\\"size\\":\\"3x3\\",\\"gap\\":9,\\"tiles\\":\\"1 2 3 0 5 6 4 7 8\\"}":-3},{},{},true]',
  ],
  'gomoku-board': [
    'parlor:/post:gomoku-board.0',
    '1.o1k4u.["{\\"size\\":\\"9\\"}","1.gomoku-board.size_9x9.rules_casual.first_black.level_3.seed_zq0css0j.time_0.i.9w2qd",{},{},{"white":1,"opener":"black"},true]',
  ],
  'snake-game': [
    'parlor:/post:snake-game.0',
    '1.sy6sr.["{\\"size\\":\\"12x9\\",\\"seed\\":\\"host\\",\\"speed\\":\\"0\\",\\"target\\":\\"2\\"}","1.snake-game.size_12x9.speed_0.target_2.edges_wall.foods_1.obstacles_0.seed_host.time_0.2.h5o3o",{"{\\"size\\":\\"12x9\\",\\"speed\\":0,\\"target\\":2,\\"edges\\":\\"wall\\",\\"foods\\":1,\\"obstacles\\":0}":2},{},{},true]',
  ],
};
const GOLDEN_SETUP: Record<Tag, string> = {
  'slide-puzzle': 'tiles="1 2 3 0 5 6 4 7 8"',
  'gomoku-board': 'size="9"',
  'snake-game': 'size="12x9" seed="host" speed="0" target="2"',
};

async function openWith(tag: Tag, value: string) {
  const host = await hosts.open('', { path: '/elsewhere', head: '' });
  await writeStore(host.page, { [GOLDEN[tag][0]]: value });
  await host.page.goto(
    hosts.publish(`<${tag} persist ${GOLDEN_SETUP[tag]}></${tag}>`, { path: '/post' }),
  );
  return { host, page: host.page, game: await findPainted(host.page, tag) };
}

it.each([
  ['slide-puzzle', { tiles: [1, 2, 3, 4, 5, 6, 0, 7, 8], moves: 1 }, /Best\s+3/],
  ['gomoku-board', { stones: [{ x: 0, y: 2, color: 'black' }] }, /White\s+1/],
  ['snake-game', { direction: 'down', score: 0 }, /Best\s+2/],
] as const)('opens what the first release of <%s> stored', async (tag, board, counter) => {
  const { game } = await openWith(tag, GOLDEN[tag][1]);
  expect(await readBoard(game)).toMatchObject(board);
  expect(await partText(game, 'toolbar')).toMatch(counter);
});

/** Changes the data and seals it again, as another release would have. */
const resealed = (change: (json: string) => string) => (value: string) => {
  const json = change(value.split('.').slice(2).join('.'));
  return `1.${checksum(json)}.${json}`;
};

const spoilers: Record<string, (value: string) => string> = {
  'cut short': (value) => value.slice(0, -20),
  altered: (value) => value.replace('time_', 'time_9'),
  "another program's": () => '{"bests":null,"record":7}',
  'of a later version': (value) => value.replace(/^1/, '2'),
  'a record of a later version': resealed((json) => json.replace(',"1.', ',"2.')),
};

describe.each(TAGS)('<%s>', (tag) => {
  it.each(Object.keys(spoilers))('leaves data that is %s until the player acts', async (fault) => {
    const [key, good] = GOLDEN[tag];
    const bad = spoilers[fault](good);
    const { host, page, game } = await openWith(tag, bad);
    expect(await readStatus(game)).toBe('ready');
    await (
      await hideTab(page)
    )();
    await page.reload();
    const again = await findPainted(page, tag);
    expect(await readStore(page)).toEqual({ [key]: bad });

    await pressButton(again, 'New game');
    await makeMove(again);
    await page.reload();
    expect(await readStatus(await findPainted(page, tag))).not.toBe('ready');
    await expectQuiet(host);
  });
});

it('plays on when the store is full', async () => {
  const host = await hosts.open(TAGS.map((tag) => easyGame(tag, 'persist')).join(''));
  await host.page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.filler = (localStorage.filler ?? '') + 'x'.repeat(size);
      } catch {
        // Too much: half of it may fit.
      }
    }
  });
  await expectWins(host, TAGS);
  expect(Object.keys(await readStore(host.page))).toEqual(['filler']);
  await expectQuiet(host);
});
