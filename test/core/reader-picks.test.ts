// Sizes, variants and rules that the reader picks, and the links that carry them.
import { describe, expect, it } from 'vitest';
import { Gomoku } from '../../src/core/gomoku/gomoku.js';
import { writeInvite } from '../../src/core/gomoku/invite.js';
import { AuthorSetup } from '../../src/core/saves/author-setup.js';
import { Snake } from '../../src/core/snake/snake.js';
import { fitsSize, SIZES, VARIANTS } from '../../src/core/snake/variants.js';
import { openPage } from './support/gomoku-page.js';

describe('the snake', () => {
  it('has every variant in every size, all of one shape', () => {
    for (const size of SIZES) {
      for (const variant of Object.values(VARIANTS)) {
        const { settings, columns, rows } = new Snake({ ...variant, size });
        expect(settings).toMatchObject(variant);
        expect(columns / rows).toBe(4 / 3);
      }
    }
  });

  it.each([
    [{ obstacles: 63 }, true],
    [{ obstacles: 64 }, false],
    [{ foods: 400 }, false],
    [{ target: 296 }, true],
    [{ target: 297 }, false],
  ])('with %o fits 20x15: %s', (options, fits) => {
    expect(fitsSize(new Snake(options).settings, '20x15')).toBe(fits);
  });
});

describe('gomoku', () => {
  const FIVE = 'a1 a2 b1 b2 c1 c2 d1 d2 e1';

  it('starts an empty board for another size or other rules, and keeps the tally', async () => {
    const page = await openPage({});
    await page.play(FIVE);
    page.library.pick('size', '15x15');
    expect([page.stones, page.session.game.columns]).toEqual(['', 15]);
    expect(page.library.state.carried.white).toBe(1);
    await page.play('h8');
    page.library.pick('rules', 'renju');
    const { session, stones } = await page.reload();
    expect([stones, session.game.settings.rules, session.game.turn]).toEqual([
      '',
      'renju',
      'black',
    ]);
  });

  it('leaves an opened file behind with its board', async () => {
    const page = await openPage({});
    await page.load('(;SZ[19];B[hh]C[A comment])');
    page.library.pick('size', '15x15');
    expect(page.board.source).toBeUndefined();
  });

  it('takes an invitation with a picked size and rules, unless the author has fixed them', async () => {
    const sent = new Gomoku({ rules: 'renju' });
    sent.play(0);
    const invite = writeInvite(sent);
    expect((await openPage({}, { invite })).session.game.settings).toEqual(sent.settings);
    expect((await openPage({ size: '19' }, { invite })).notices).toEqual(['badLink']);
  });

  it.each([
    [{ rules: 'renju' }, { rules: 'renju' }],
    [
      { rules: 'renju', size: 19 },
      { rules: 'renju', size: '19x19' },
    ],
    [{ size: 15 }, { size: '15x15' }],
  ])('links to %o', (options, picks) => {
    const link = new AuthorSetup(Gomoku, {}).linkTo(new Gomoku(options), [
      'rules',
      'size',
      'first',
    ]);
    expect(link.picks).toEqual(picks);
  });
});
