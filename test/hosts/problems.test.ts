import { describe, expect, it } from 'vitest';
import { verify } from '../../src/core/index.js';
import { clickCell, findPainted } from '../support/host/board.js';
import { partText, pickFromMenu, pressButton, visibleText } from '../support/host/controls.js';
import { eventually, expectQuiet, useHosts } from '../support/host/suite.js';

const hosts = useHosts();

/** Black has g8 h8 i8, and wins with f8 or j8. */
const sgf = (lines = '') => `(;GM[4]SZ[15]AB[gh][hh][ih]AW[aa][ca][oo]PL[B]C[Task]${lines})`;
const AUTHORED = sgf('(;B[jh]C[Good];W[kh]C[Forced];B[fh])(;B[kh]BM[1]C[Gap];W[jh]C[Filled])');
const SHORT = sgf(';B[jh]');
const F8 = { x: 5, y: 7 };
const J8 = { x: 9, y: 7 };
const K8 = { x: 10, y: 7 };

const board = (position: string, attributes = '') =>
  `<gomoku-board position="${position}" ${attributes}></gomoku-board><script>
    heard = [];
    for (const type of ['problemend', 'win', 'gameover']) {
      addEventListener(type, ({ detail }) => heard.push({ type, ...detail }));
    }</script>`;
const heard = ({ page }) => page.evaluate('heard');
const typesHeard = async (host) => (await heard(host)).map(({ type }) => type);
const find = ({ page }) => findPainted(page, 'gomoku-board');
const shows = (game, text: string) => eventually(() => visibleText(game)).toContain(text);

describe('problems', () => {
  it('judges a set, keeps it over a reload and in another tab, and gives the prize once', async () => {
    const host = await hosts.open(board(AUTHORED + SHORT, 'problem persist win-text="Cake"'));
    let game = await find(host);
    await shows(game, '1 of 2');
    await clickCell(game, K8);
    await shows(game, 'Filled');
    expect(await heard(host)).toEqual([
      { type: 'problemend', game: 'gomoku-board', index: 1, solved: false },
    ]);

    await host.page.reload();
    game = await find(host);
    await shows(game, 'Wrong move');
    expect(await game.evaluate((element) => [element.place('f8'), element.undo()])).toEqual([
      false,
      false,
    ]);
    await pressButton(game, 'Try again');
    await clickCell(game, J8);
    await shows(game, 'Forced');
    await clickCell(game, F8);
    await shows(game, 'Solved: 1 of 2');
    expect(await typesHeard(host)).toEqual(['problemend']);
    expect(await visibleText(game)).not.toContain('Cake');

    const page = await host.page.browserContext().newPage();
    await page.goto(host.page.url());
    const other = await find({ page });
    await pressButton(other, 'Next problem');
    await clickCell(other, J8);
    await shows(other, 'Cake');
    expect(await typesHeard({ page })).toEqual(['problemend', 'win', 'gameover']);
    expect(verify((await heard({ page }))[1].record)).toMatchObject({ result: null });
    await page.reload();
    await shows(await find({ page }), 'Cake');
    expect(await heard({ page })).toEqual([]);
    await page.close();
    await shows(game, 'Cake');
    expect(await typesHeard(host)).toEqual(['problemend']);
    await expectQuiet(host);
  });

  it('gives no win once the solution has been shown', async () => {
    const host = await hosts.open(board(SHORT, 'problem'));
    const game = await find(host);
    expect(await game.evaluate((element) => element.hint())).toEqual(J8);
    await pickFromMenu(game, 'Show the solution');
    await eventually(() => game.evaluate(({ board }) => board.stones.length)).toBe(7);
    await pressButton(game, 'Try again');
    await clickCell(game, J8);
    await shows(game, 'does not count');
    expect(await heard(host)).toMatchObject([{ type: 'problemend', solved: false }]);
  });

  it('warns of a bare position without a win', async () => {
    const host = await hosts.open(board('h8 i9', 'problem'));
    await eventually(() => host.messages.join()).toContain('no forced win');
  });
});

describe('a review', () => {
  it('marks its findings in a diagram, steps into a line, and gives the diagram back', async () => {
    const game = await find(await hosts.open(board('g8 a1 h8 a3 i8 o15 o1 j8', 'readonly')));
    const stones = () => game.evaluate(({ board }) => board.stones.length);
    await pickFromMenu(game, 'Review the game');
    await shows(game, 'Black played o1, but');
    expect(await partText(game, 'moves')).toContain('o15');
    await pressButton(game, 'Show the win');
    expect(await stones()).toBeLessThan(8);
    await pressButton(game, 'Close the review');
    expect(await stones()).toBe(8);
    const findings = await game.evaluate((element) => element.review());
    expect(findings.at(-1)).toEqual({ move: 7, kind: 'missed-win', line: expect.any(Array) });
  });
});
