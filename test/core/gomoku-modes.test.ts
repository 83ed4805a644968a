import { describe, expect, it } from 'vitest';
import { writeInvite } from '../../src/core/gomoku/invite.js';
import { DiagramMode } from '../../src/core/gomoku/modes/diagram.js';
import { LinkMode } from '../../src/core/gomoku/modes/link.js';
import { PlayMode } from '../../src/core/gomoku/modes/play.js';
import { ProblemMode } from '../../src/core/gomoku/modes/problem.js';
import { roundsWon } from '../../src/core/gomoku/rounds.js';
import { openPage, type Page, settled } from './support/gomoku-page.js';

const SMALL = { size: '9', rules: 'freestyle' };
const LESSON = '(;SZ[9]PB[Ann];B[ee]C[Centre.](;W[fd]C[Main.];B[ef])(;W[dd]C[Side.]))';
const TWO_GAMES = '(;SZ[9];B[aa]C[One.])(;SZ[9];B[bb]C[Two.])';
/** Black has d5 e5 f5, and wins with c5 or g5. */
const problem = (rest = ';B[ge]') => `(;SZ[9]AB[de][ee][fe]AW[aa][ca][ii]PL[B]${rest})`;

async function reopened(page: Page) {
  const other = await openPage({});
  await other.load(page.save());
  return other;
}

async function inviteWith(moves: string) {
  const sender = await openPage(SMALL);
  await sender.play(moves);
  return writeInvite(sender.session.game);
}

describe('the mode', () => {
  it.each([
    [{}, PlayMode],
    [{ problem: '' }, PlayMode],
    [{ position: 'h8', problem: '' }, ProblemMode],
    [{ position: 'h8', problem: '', readonly: '' }, DiagramMode],
  ])('of %j follows from the attributes', async (attributes, Mode) => {
    expect((await openPage(attributes)).board.mode.constructor).toBe(Mode);
  });

  it.each([
    [{}, true],
    [{ position: 'h8' }, true],
    [{ opponent: 'white' }, false],
    [{ position: 'h8', problem: '' }, false],
    [{ readonly: '' }, false],
  ])('of %j is for two people: %s', async (attributes, isForTwo) => {
    expect((await openPage(attributes)).board.isForTwoPeople).toBe(isForTwo);
  });
});

describe('an opened file', () => {
  it('opens after a reload, and so does its second game', async () => {
    const first = await openPage({});
    await first.play('a1');
    const page = await first.reload();
    await page.load(TWO_GAMES);
    expect(page.stones).toBe('a9');
    const again = await page.reload();
    again.board.chooseGame(2);
    expect([again.stones, again.board.replay.shown.comment]).toEqual(['b8', 'Two.']);
  });

  it('is whole after a move and a reload, and when it is brought back', async () => {
    const first = await openPage({});
    await first.load(LESSON);
    await first.play('a1');
    const saved = first.save();
    expect(saved).toMatch(/Ann.*Centre.*Main.*W\[ai\].*Side/);
    expect((await first.reload()).save()).toBe(saved);
    first.library.newGame();
    const page = await first.reload();
    expect(page.save()).not.toContain('Centre');
    page.library.bringBack();
    expect([page.save(), ...first.notices]).toEqual([saved]);
  });

  it('says as it opens that it is too large to store, and keeps its moves', async () => {
    const page = await openPage({});
    await page.load(`(;SZ[9];B[ee]C[${'word '.repeat(30_000)}])`);
    await page.play('a1');
    expect([page.notices, page.save().length > 150_000]).toEqual([['tooLargeToKeep'], true]);
    expect((await page.reload()).stones).toBe('e5 a1');
  });

  it('follows `game`, unless it was too large to outlast a reload', async () => {
    const page = await openPage({});
    await page.load(`(;SZ[9];B[ee]C[${'word '.repeat(30_000)}])(;SZ[9];B[aa])`);
    const reloaded = await page.reload({});
    for (const each of [page, reloaded]) each.set('game', '2');
    expect([page.stones, reloaded.stones]).toEqual(['a9', 'e5']);
  });

  it('is played on by the computer that the reader has picked', async () => {
    const page = await openPage(SMALL);
    page.library.pick('opponent', 'black');
    await page.load('e5 f6');
    expect(page.session.game.settings.opponent).toBe('black');
    expect(page.stones).toMatch(/^e5 f6 \w+$/);
  });
});

describe('a saved SGF file', () => {
  it.each([
    ['', 'e5 f6'],
    ['a1', 'e5 f6 a1'],
  ])('reopens at the board after an undo and %j, with the old line', async (moves, stones) => {
    const page = await openPage({});
    await page.load(LESSON);
    page.board.mode.undo();
    if (moves) await page.play(moves);
    const other = await reopened(page);
    expect([other.stones, other.session.game.turn]).toEqual([stones, page.session.game.turn]);
    expect(other.save()).toBe(page.save());
    expect(page.save()).toContain('(;B[ef])');
  });

  it('makes a variation that was played the main line, but not one that was read', async () => {
    const page = await openPage({});
    await page.load(LESSON);
    page.board.mode.undo();
    page.board.mode.undo();
    await page.play('d6');
    expect((await reopened(page)).stones).toBe('e5 d6');
    const diagram = await openPage({ readonly: '', position: LESSON, 'show-move': '1' });
    diagram.board.mode.choose({ x: 3, y: 3 });
    expect([diagram.stones, (await reopened(diagram)).stones]).toEqual(['e5 d6', 'e5 f6 e4']);
  });

  it.each([
    [{ rules: 'renju', position: 'h8 i9' }, 'renju'],
    [{ rules: 'renju', position: '(;RU[caro];B[hh])', readonly: '' }, 'renju'],
    [{ rules: 'standard', position: '(;RU[renju];B[hh])' }, 'standard'],
    [{ position: '(;RU[Soosyrv-8];B[hh])' }, 'Soosyrv-8'],
    [{ position: 'h8' }, 'freestyle'],
  ])('names the rules in force under %j', async (attributes, rules) => {
    expect((await openPage(attributes)).save()).toContain(`RU[${rules}]`);
  });

  it.each([{ opponent: 'white' }, { problem: '' }])(
    'holds only what the reader has seen under %j',
    async (attributes) => {
      const file = problem(';B[ge]C[The answer.]');
      const page = await openPage({ ...attributes, src: 'a.sgf', 'win-code': 'X' }, { file });
      expect(page.save())
        .toContain('AB[de][ee][fe]')
        .and.not.toMatch(/answer|B\[ge\]/);
    },
  );
});

describe('the tally', () => {
  const tally = ({ library, session: { game } }: Page) =>
    (['black', 'white'] as const).map((color) => roundsWon(library.state.carried, game, color));

  it('follows the player to the other colour, and the loser still opens', async () => {
    const page = await openPage({ size: '9' });
    await page.play('a1 a9 b1 c9 c1 e9 d1 g9');
    page.library.pick('opponent', 'black');
    await page.play('e1');
    page.library.pick('opponent', 'white');
    expect(tally(page)).toEqual([0, 1]);
    page.library.newGame();
    expect(page.session.game.settings).toMatchObject({ opponent: 'white', first: 'white' });
    await settled();
    expect([tally(page), tally(await page.reload())]).toEqual([
      [1, 0],
      [1, 0],
    ]);
  });
});

describe('a game by link', () => {
  it('takes one move, which can be taken back, and then waits for the reply', async () => {
    const page = await openPage(SMALL, { invite: await inviteWith('e5') });
    const link = page.board.mode as LinkMode;
    expect([link.constructor, link.stage, link.undo()]).toEqual([LinkMode, 'received', false]);
    expect(await page.board.bestMoves()).toEqual([]);
    expect([await page.play('f6'), await page.play('g7')]).toEqual([true, false]);
    expect([link.stage, link.undo(), link.undo()]).toEqual(['answered', true, false]);
    await page.play('d4');
    link.markSent();
    const again = await page.reload();
    expect([again.stones, again.board.mode.stage]).toEqual(['e5 d4', 'sent']);
    expect(await again.play('g7')).toBe(false);
  });

  it('has the present picks when the reader comes back to it untouched, as after a reload', async () => {
    const { library } = await openPage(SMALL, { invite: await inviteWith('e5') });
    library.showOwnGame();
    library.pick('numbers', true);
    library.showSharedGame();
    expect(library.state.picks).toEqual({ numbers: true });
  });

  it('is left as it is by a file that the reader opens', async () => {
    const page = await openPage(SMALL, { invite: await inviteWith('e5') });
    await page.load('a1 b2');
    expect([page.board.mode.constructor, page.stones]).toEqual([PlayMode, 'a1 b2']);
    page.library.showSharedGame();
    expect(page.stones).toBe('e5');
  });
});

describe('a problem set', () => {
  const SET = { problem: '', position: problem() + problem(';B[ce]') };
  const solveAll = async (page: Page) => {
    await page.play('g5');
    page.board.mode.goTo(1);
    await page.play('c5');
  };
  const count = ({ events }: Page, type: string) => events.filter((one) => one === type).length;

  it('fires one win, though it is started over and solved again, also after a reload', async () => {
    const page = await openPage(SET);
    await solveAll(page);
    page.board.mode.startOver();
    await solveAll(page);
    expect([count(page, 'win'), count(page, 'gameover')]).toEqual([1, 2]);
    const again = await page.reload();
    again.library.restart();
    await solveAll(again);
    expect([again.session.status, count(again, 'win')]).toEqual(['over', 0]);
  });

  it('pays a changed prize for a fresh run', async () => {
    const first = await openPage({ ...SET, 'win-code': 'WEEK1' });
    await solveAll(first);
    const page = await first.reload({ ...SET, 'win-code': 'WEEK2' });
    page.board.mode.startOver();
    await solveAll(page);
    expect(page.library.earnings.prizes.map(({ code }) => code)).toEqual(['WEEK2', 'WEEK1']);
  });

  it('is one game, whose help outlasts a try but not a start over', async () => {
    const page = await openPage(SET);
    await page.board.mode.hint();
    await page.play('a1');
    page.library.newGame();
    await page.play('g5');
    expect([page.session.assisted, page.library.earnings.stats.played]).toEqual([true, 1]);
    page.board.mode.startOver();
    expect([page.session.assisted, page.board.mode.progress.solved]).toEqual([false, []]);
  });
});
