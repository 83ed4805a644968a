// Problems and their files, as a reader meets them on a page.
import { describe, expect, it } from 'vitest';
import { endOf } from '../../src/core/gomoku/tree/index.js';
import { verify } from '../../src/core/index.js';
import { read } from '../support/game-trees.js';
import { openPage, type Page } from './support/gomoku-page.js';

/** Black has f10 g10 h10, and wins with e10 or i10. */
const sgf = (lines: string, header = '') =>
  `(;${header}SZ[15]AB[ff][gf][hf]AW[aa][ao][oo]PL[B]${lines})`;
const pose = (position: string, attributes = {}) =>
  openPage({ problem: '', position, 'win-code': 'FIVE', ...attributes });
const endingOf = ({ board }: Page) => board.mode.progress.ending;
const commentOn = ({ board }: Page) => endOf(board.source.tree.root).comment;

async function endingAfter(position: string, moves: string, attributes = {}) {
  const page = await pose(position, attributes);
  await page.play(moves);
  expect(page.events.includes('win')).toBe(endingOf(page) === 'right');
  return endingOf(page);
}

describe('a mark on the defender’s move', () => {
  const GOOD_DEFENCE = '(;B[if];W[jf];B[ef])(;B[ko];W[if]TE[1])';

  it('says nothing of the solver’s', async () => {
    expect(await endingAfter(sgf(GOOD_DEFENCE, 'AP[Other]'), 'k1')).toBe('wrong');
    for (const header of ['AP[Other]', '']) {
      expect(await endingAfter(sgf(';B[if];W[bb]BM[1];B[ef]', header), 'i10 e10')).toBe('right');
    }
  });

  it('speaks for the line that it ends, in a file of our editor', async () => {
    expect(await endingAfter(sgf(GOOD_DEFENCE), 'k1')).toBe('right');
    expect(await endingAfter(sgf('(;B[if];W[jf]BM[1])(;B[ef])'), 'i10')).toBe('wrong');
  });
});

describe('a comment', () => {
  it.each([
    [';B[ko]C[Correct is l8; this move loses.]', 'wrong'],
    [';B[ko]C[Correct idea, but slow.];W[if];B[bb]BM[1]', 'wrong'],
    [';B[ko]C[Correct.];W[if];B[bb]BM[1]', 'wrong'],
    [';B[ko]BM[1];W[if]C[RIGHT]', 'wrong'],
    [';B[ko]TE[1];W[if]C[Wrong.]', 'right'],
    [';B[ko]C[Quiet. Correct!]', 'right'],
  ])('leaves %s %s', async (line, ending) => {
    expect(await endingAfter(sgf(`(;B[if])(${line})`), 'k1')).toBe(ending);
  });

  it('on a foul shows when the foul ends a line, and when the reader tries it', async () => {
    const renju = '(;SZ[15]RU[renju]AB[fh][gh][hf][hg]AW[aa][ca][oo][ao]';
    const ending = await pose(`${renju}PL[W];W[bb];B[hh]C[Two threes.])`);
    await ending.play('b14');
    expect([endingOf(ending), commentOn(ending)]).toEqual(['right', 'Two threes.']);
    const tried = await pose(`${renju}PL[B](;B[eh])(;B[hh]C[Two threes.]))`);
    expect(await tried.play('h8')).toBe(false);
    expect(commentOn(tried)).toBe('Two threes.');
  });
});

describe('a wrong move that the file lacks', () => {
  it('is answered with the win that it allows, which is there after a reload', async () => {
    const page = await pose('(;SZ[15]AB[ff][gf][hf][ba]AW[ca][da][ea][fa]PL[B];B[ga])');
    await page.play('i10');
    expect([endingOf(page), page.stones]).toEqual(['wrong', expect.stringMatching(/i10 g15$/)]);
    expect((await page.reload()).stones).toBe(page.stones);
  });
});

describe('goal', () => {
  /** Black wins by the four i10, or more slowly by two threes at c3. */
  const TWO_WAYS = (header = '') =>
    `(;${header}SZ[15]AB[ff][gf][hf][dm][em][ck][cl]AW[aa][oa][oo]PL[B])`;

  it('takes only fours, by the page’s word or else the file’s', async () => {
    expect(await endingAfter(TWO_WAYS(), 'c3')).toBeUndefined();
    expect(await endingAfter(TWO_WAYS(), 'c3', { goal: 'fours' })).toBe('wrong');
    expect(await endingAfter(TWO_WAYS(), 'i10', { goal: 'fours' })).toBeUndefined();
    expect(await endingAfter(TWO_WAYS('GOAL[fours]'), 'c3')).toBe('wrong');
    expect(await endingAfter(TWO_WAYS('GOAL[win]'), 'c3', { goal: 'fours' })).toBeUndefined();
  });

  it('holds in verify', async () => {
    const position = sgf(';B[ko]');
    const page = await pose(position);
    await page.play('k1');
    const expected = { game: 'gomoku-board', problem: '', position };
    const record = page.session.toRecord();
    expect(verify(record, expected).result).toBe('win');
    expect(verify(record, { ...expected, goal: 'fours' }).result).not.toBe('win');
  });
});

describe('a set with a broken game', () => {
  const GOOD = sgf(';B[if]');
  const SET = [GOOD, sgf(';B[ff]'), GOOD, GOOD, GOOD].join('');

  it('poses the others, names the broken one, and pays no prize', async () => {
    const page = await pose(SET);
    expect([page.board.mode.count, page.notices[0]]).toEqual([4, 'unreadGames']);
    for (let index = 0; index < 4; index++) {
      page.board.mode.goTo(index);
      await page.play('i10');
    }
    expect(page.board.mode.progress.solved).toHaveLength(4);
    expect(page.events).not.toContain('win');
    expect(page.warnings.join()).toMatch(/Game 2 .* taken point/);
    expect((await page.reload()).board.mode.isComplete).toBe(false);
  });

  it('keeps its day in a daily series, and the other days pay', async () => {
    const daily = (since: string) => pose(SET, { series: 'daily', seed: 'daily', since });
    expect(await (await daily('2026-12-24')).play('i10')).toBe(false);
    const third = await daily('2026-12-23');
    await third.play('i10');
    expect(third.events).toContain('win');
  });

  it('keeps each game’s number', async () => {
    expect(await endingAfter(SET, 'i10', { game: '3' })).toBe('right');
    expect(await (await pose(SET, { game: '2' })).play('i10')).toBe(false);
  });
});

describe('a src that is not UTF-8', () => {
  const file = Buffer.from('(;PB[\xcc\xec];B[hh])', 'latin1');

  it('is read as encoding says, or else with a warning that names it', async () => {
    const named = await openPage({ src: 'a.sgf', encoding: 'GBK' }, { file });
    expect([named.board.info.black, named.warnings]).toEqual(['\u5929', []]);
    const bare = await openPage({ src: 'a.sgf' }, { file });
    expect([bare.stones, bare.warnings.join()]).toEqual([
      'h8',
      expect.stringContaining('set encoding'),
    ]);
  });
});

describe('a saved file’s result', () => {
  it('stays only while the game on the board ends where the file’s did', async () => {
    const page = await openPage({ rules: 'freestyle' });
    const savedResult = () => read(page.save()).info.result;
    await page.load('(;SZ[15]RE[B+R];B[hh];W[ig];B[gg];C[Resigns.])');
    expect(savedResult()).toBe('B+R');
    await page.play('a1');
    expect(savedResult()).toBeUndefined();
    page.session.undo();
    expect(savedResult()).toBe('B+R');
    page.session.undo();
    expect(savedResult()).toBeUndefined();
  });
});
