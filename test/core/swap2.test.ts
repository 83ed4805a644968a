import { describe, expect, it } from 'vitest';
import { chanceFor } from '../../src/core/gomoku/engine/chance.js';
import { readGames } from '../../src/core/gomoku/formats/index.js';
import { writeInvite } from '../../src/core/gomoku/invite.js';
import { roundsWon } from '../../src/core/gomoku/rounds.js';
import { Gomoku, verify } from '../../src/core/index.js';
import { finish } from '../../src/core/search.js';
import { freshProgress, writeRecord } from '../../src/core/session/record.js';
import { square } from '../../src/core/settings.js';
import { Lesson } from '../../src/elements/gomoku-editor/model/lesson.js';
import { openPage, type Page, settled } from './support/gomoku-page.js';

const SWAP2 = { 'opening-rule': 'swap2', rules: 'freestyle', level: '1', seed: 's' };

/** Points and choices, in turn. */
async function act(page: Page, actions: string): Promise<Page> {
  for (const action of actions.split(' ')) {
    const isTaken = /\d/.test(action)
      ? await page.play(action)
      : page.board.mode.takeChoice(action);
    expect(isTaken, action).toBe(true);
    await settled();
  }
  return page;
}

const tallyOf = ({ library, session }: Page) =>
  ['black', 'white'].map((seat) => roundsWon(library.state.carried, session.game, seat));

describe('two people', () => {
  it('place no stone while a choice is open, and take none that is not', async () => {
    const page = await openPage(SWAP2);
    const { mode } = page.board;
    expect(mode.takeChoice('black')).toBe(false);
    await act(page, 'a1 a2 b1');
    expect([mode.choices, await page.play('h8')]).toEqual([['black', 'white', 'add'], false]);
    await act(page, 'add b2 c1');
    expect([mode.choices, mode.takeChoice('add')]).toEqual([['black', 'white'], false]);
    expect(page.events.filter((type) => type === 'gamemove')).toHaveLength(5);
  });

  it.each([
    ['white b2 c1', [1, 0], 'PB[Player 1]PW[Player 2]'],
    ['black b2 c1', [0, 1], 'PB[Player 2]PW[Player 1]'],
    ['add b2 c1 black', [1, 0], 'PB[Player 1]PW[Player 2]'],
    ['add b2 c1 white', [0, 1], 'PB[Player 2]PW[Player 1]'],
  ])('who go on with "%s" have a win of black tallied as %j', async (opening, tally, players) => {
    const page = await act(await openPage(SWAP2), `a1 a2 b1 ${opening} c2 d1 d2 e1`);
    const record = page.session.toRecord();
    expect(verify(record, { game: 'gomoku-board', ...SWAP2 })).toMatchObject({ moves: 9 });
    expect(() => verify(record, { game: 'gomoku-board', rules: 'freestyle', level: 1 })).toThrow(
      /opening-rule/,
    );
    expect(page.save()).toContain(`RU[freestyle swap2]${players}`);
    const opened = await openPage(SWAP2);
    await opened.load(page.save());
    expect(opened.session.game.history).toEqual(page.session.game.history);
    expect(tallyOf(await page.reload())).toEqual(tally);
    page.library.newGame();
    expect(tallyOf(page)).toEqual(tally);
  });

  it('take a choice back by itself', async () => {
    const page = await act(await openPage(SWAP2), 'a1 a2 b1 black');
    page.board.mode.undo();
    expect([page.stones, page.board.mode.choices.length]).toEqual(['a1 a2 b1', 3]);
  });

  it('keep their seats in a file when a choice is taken back and made anew', async () => {
    const page = await openPage(SWAP2);
    await page.load('(;RU[freestyle swap2]PB[Ann]BR[2d]PW[Bob];B[aa];W[ab];B[ba]SW[black])');
    expect(page.save()).toMatch(/PB\[Ann\].*PW\[Bob\]/);
    page.board.mode.undo();
    const saved = (await act(page, 'white')).save();
    for (const property of ['PB[Bob]', 'PW[Ann]', 'WR[2d]']) expect(saved).toContain(property);
  });

  it('keep their opening in a file that is given other rules', async () => {
    const position = (await act(await openPage(SWAP2), 'a1 a2 b1 black b2')).save();
    const diagram = await openPage({ readonly: '', rules: 'standard', position });
    const lesson = new Lesson(readGames(position, square(15)).games);
    lesson.setRules('standard');
    for (const sgf of [diagram.save(), lesson.sgf]) expect(sgf).toContain('RU[standard swap2]');
  });

  it('open an ordinary file, or a position, as it is', async () => {
    const page = await openPage(SWAP2);
    await page.load('h8 i9 j10 k11');
    const given = await openPage({ ...SWAP2, position: 'h8 i9 j10' });
    expect([await page.play('a1'), await given.play('a1')]).toEqual([true, true]);
  });

  it.each([
    ['black', false],
    ['white b2', false],
    ['add b2 c1', false],
    ['white', true],
    ['add b2', true],
  ])('by link have after "%s" more to do: %s', async (reply, hasMore) => {
    const sender = await act(await openPage(SWAP2), 'a1 a2');
    expect(sender.board.mode.canSend).toBe(false);
    const invite = writeInvite((await act(sender, 'b1')).session.game);
    const { mode } = (await act(await openPage(SWAP2, { invite }), reply)).board;
    expect([mode.takesStone, mode.canSend]).toEqual([hasMore, !hasMore]);
  });
});

describe('the computer', () => {
  it.each([
    ['h8 a1 h9', 'white'],
    ['a1 h8 o15', 'black'],
  ])('leaves the reader who opens %s with %s', async (opening, color) => {
    const page = await act(await openPage({ ...SWAP2, opponent: 'white' }), opening);
    const { game } = page.session;
    expect([game.seatOf('black'), game.turn]).toEqual([color, color]);
    page.board.mode.undo();
    expect(game.moves).toBe(2);
  });

  it.each(['a', 'b', 'c'])('offers a level opening under the seed %s', async (seed) => {
    const { session, board } = await openPage({ ...SWAP2, seed, opponent: 'black' });
    expect([board.mode.choices.length, board.mode.canUndo]).toEqual([3, false]);
    expect(finish(chanceFor(session.game, 'black'))).toBeCloseTo(0.5, 0.5);
  });

  it('wins with the colour that it took, and its choice is verified', async () => {
    const expected = { game: 'gomoku-board', ...SWAP2, level: '3', opponent: 'white' };
    const page = await act(await openPage(expected), 'h8 a1 h9');
    for (const point of 'a15 o1 o15 a8 o8 c15 e15 c1 e1'.split(' ')) await page.play(point);
    expect(verify(page.session.toRecord(), expected)).toMatchObject({
      winner: 'black',
      result: 'loss',
    });
    expect([tallyOf(page), page.save()]).toEqual([[0, 1], expect.stringContaining('PB[Computer]')]);
    const forged = new Gomoku(page.session.game.settings, 's');
    for (const move of [...page.session.game.history.slice(0, 3), 677]) forged.play(move);
    expect(() => verify(writeRecord(Gomoku, freshProgress(forged)), expected)).toThrow(/choice/);
  });
});
