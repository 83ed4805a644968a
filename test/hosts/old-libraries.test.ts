// Libraries from npm that replace built-ins. The lint keeps src/ off what they replace.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { clickCell, easyGame, findGame, readBoard, winGame } from '../support/host.js';
import { eventually, expectQuiet, SCRIPT, useHosts } from '../support/host/suite.js';

const hosts = useHosts();
const source = (file: string) => readFileSync(`node_modules/${file}`, 'utf8');

/** Each with a built-in that it replaces, to show that it has loaded. */
const LIBRARIES = [
  ['Prototype', source('prototype-js-core/prototype.js'), 'Array.from'],
  ['MooTools', source('mootools/lib/mootools-core-1.5.2-server.js'), 'Array.from'],
  ['Sugar', `${source('sugar/dist/sugar.js')};Sugar.extend()`, '[].at'],
  ['Datejs', source('datejs/lib/date.js'), 'Date.parse'],
];

const GAMES = `
  <gomoku-board size="9" opponent="white" first="black" level="3" persist></gomoku-board>
  <slide-puzzle size="3" shuffle-moves="3" seed="daily" persist win-code="MISO" win-until="2999-01-31"></slide-puzzle>
  ${easyGame('snake-game')}`;

it.each(LIBRARIES)('under %s the games play, save and are stored', async (_, library, builtIn) => {
  const head = `<script src="${hosts.server.route('/library.js', library)}"></script>${SCRIPT}`;
  const host = await hosts.open(GAMES, {
    head: `<meta charset="utf-8">${head}`,
    prepare: (page) => page.emulateTimezone('Asia/Tokyo'),
  });
  const { page } = host;
  expect(await page.evaluate(`String(${builtIn})`)).not.toContain('[native code]');

  const gomoku = await findGame(page, 'gomoku-board');
  await clickCell(gomoku, { x: 4, y: 4 });
  await eventually(async () => (await readBoard(gomoku)).stones).toHaveLength(2);
  const { stones } = await readBoard(gomoku);
  const sgf = await gomoku.evaluate((board) => board.save('sgf'));
  expect(sgf).toMatch(/SZ\[9\].*;B\[ee\]\s*;W\[\w\w\]/s);
  await winGame(await findGame(page, 'slide-puzzle'));
  await winGame(await findGame(page, 'snake-game'));

  await page.reload();
  const stored = await findGame(page, 'gomoku-board');
  expect((await readBoard(stored)).stones).toEqual(stones);
  expect(await page.$eval('slide-puzzle', ({ stats }) => stats.streak)).toBe(1);
  expect(await page.$eval('>>> [part=code]', (code) => code.textContent)).toBe('MISO');
  await stored.evaluate((board, file) => board.load(file), sgf.replace(/\)\s*$/, 'C[Good])'));
  expect((await readBoard(stored)).stones).toEqual(stones);
  await expectQuiet(host);
});
