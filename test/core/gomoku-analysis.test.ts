import { describe, expect, test } from 'vitest';
import { bestMoves } from '../../src/core/gomoku/analysis/best-moves.js';
import { graphOf } from '../../src/core/gomoku/analysis/graph.js';
import { Gomoku } from '../../src/core/gomoku/gomoku.js';
import { cellNamed, nameOf } from '../../src/core/gomoku/points.js';
import { openingStones } from '../../src/core/gomoku/swap2.js';
import { finish } from '../../src/core/search.js';
import { openPage, settled } from './support/gomoku-page.js';

const played = (opening: string, rules = 'freestyle') => new Gomoku({ rules, opening });
const movesOf = (game: Gomoku, nodes = 8000) => finish(bestMoves(game, nodes)).moves;
const namesOf = (game: Gomoku) => movesOf(game).map((move) => nameOf(game, move));

describe('the best moves', () => {
  test.each(['freestyle', 'standard', 'renju'])('are three, with legal lines (%s)', (rules) => {
    const moves = movesOf(played('h8 h9 k9 i7 f9', rules));
    const chances = moves.map(({ chance }) => chance);
    expect(new Set(moves.map(({ x, y }) => `${x} ${y}`)).size).toBe(3);
    expect(chances).toEqual(chances.toSorted((a, b) => b - a));
    for (const { x, y, chance, line } of moves) {
      const game = played('h8 h9 k9 i7 f9', rules);
      expect(chance * (1 - chance)).toBeGreaterThan(0);
      expect(line[0]).toEqual({ x, y });
      expect(line.length).toBeGreaterThan(2);
      expect(line.every((cell) => game.place(cell))).toBe(true);
    }
  });

  test.each([
    ['h8 a1 i8 a3 h9 a15 j9 o1', 1],
    ['h8 a1 i8 a3 j8 a15 k8', 0],
  ])('go on to the five where %s is decided', (opening, expected) => {
    const game = played(opening);
    const [{ chance, line }] = movesOf(game, 50_000);
    for (const cell of line) game.place(cell);
    expect([chance, game.winner]).toEqual([expected, 'black']);
  });

  test('are the five, the only block, the centre, or none after the end', () => {
    expect(namesOf(played('h8 g8 i8 a1 j8 a3 k8 a5'))).toEqual(['l8']);
    expect(namesOf(played('h8 g8 i8 h9 j8 i7 k8'))).toEqual(['l8']);
    expect(namesOf(played(''))).toEqual(['h8']);
    expect(namesOf(played('h8 g8 i8 a1 j8 a3 k8 a5 l8'))).toEqual([]);
  });

  test('are there in a position that is as good as lost', () => {
    const opening =
      'd7 c4 d6 h4 e6 g2 b8 i4 f7 f9 e9 i3 g7 c9 i6 g1 d8 a8 c6 i1 h5 g8 i5 d5 h3 g4 a4';
    const [{ chance }] = movesOf(new Gomoku({ size: 9, opening }), 50_000);
    expect(chance).toBeLessThan(0.01);
  });

  test('keep their lines where a deeper pass ends on a remembered score', () => {
    const moves = movesOf(played('h8 i9 h9 e5', 'renju'), 1_000_000);
    expect(Math.min(...moves.map(({ line }) => line.length))).toBeGreaterThan(4);
  });

  test('hold no forbidden point', () => {
    const setUp = (rules) => new Gomoku({ rules, black: 'f8 g8 h9 h10', white: 'a1' });
    expect(namesOf(setUp('freestyle'))).toContain('h8');
    expect(namesOf(setUp('renju'))).not.toContain('h8');
  });

  test('deepen pass by pass, in slices', () => {
    const depths = [];
    const slices = [...bestMoves(played('h8 h9 k9'), 8000, ({ depth }) => depths.push(depth))];
    expect(depths.slice(0, 3)).toEqual([1, 2, 3]);
    expect(slices.length).toBeGreaterThan(200);
  });
});

describe('a graph', () => {
  const graph = (...chances: number[]) =>
    graphOf(chances.map((chance, at) => ({ chance, mover: at % 2 ? 'black' : 'white' })));

  test('turns where a side gives its chances away', () => {
    expect(graph(0.5, 0.5, 0.9, 0.9, 0.9, 0.3).turningPoints).toEqual([2, 5]);
  });

  test('blames the move that allowed a win, and not the one that found it', () => {
    expect(graph(0.5, 0.5, 0.5, 1)).toEqual({ chances: [0.5, 0.5, 1, 1], turningPoints: [2] });
  });
});

const SMALL = { size: '9', rules: 'freestyle' };
/** White leaves an open three alone with move 6, and black wins. */
const WON = 'e5 e6 d5 d6 f5 i9 g5 h5 c5';

describe('an analysis on a board', () => {
  async function analysed(page, stop: number) {
    page.board.replay.seek(stop);
    page.board.openAnalysis();
    await settled();
    return page.board.analysis;
  }

  test('shows a line without changing the diagram, and leads back to the turning point', async () => {
    const page = await openPage({ ...SMALL, readonly: '', position: WON });
    expect(page.board.analysis).toBeUndefined();
    const analysis = await analysed(page, 8);
    expect(analysis.graph.chances).toHaveLength(10);
    expect(analysis.graph.chances.slice(6)).toEqual([1, 1, 1, 1]);
    analysis.showStop(6);
    await settled();
    const before = page.save();
    const other = analysis.advice.moves.find((move) => nameOf(page.session.game, move) === 'c5');
    page.board.choose(other);
    page.board.replay.seek(Infinity);
    expect(page.stones).toMatch(/^e5 e6 d5 d6 f5 i9 c5 /);
    expect(page.board.replay.shown.winner).toBe('black');
    expect(analysis.graph.chances).toHaveLength(10);
    page.board.closeAnalysis();
    expect([page.stones, page.save()]).toEqual(['e5 e6 d5 d6 f5 i9', before]);
  });

  test('comes after a game, and goes with the next', async () => {
    const page = await openPage(SMALL);
    await page.play('e5 e6 d5 d6 f5 i9 g5 h5');
    expect(page.board.canAnalyse).toBe(false);
    await page.play('c5');
    expect((await analysed(page, 8)).advice.moves).toMatchObject([{ x: 2, y: 4, chance: 1 }]);
    page.board.mode.undo();
    page.board.replay.seek(7);
    expect(page.board.analysis).toBeUndefined();
  });

  test('works in the review of a Swap2 game, and blames no stone of its opening', async () => {
    const page = await openPage({ ...SMALL, 'opening-rule': 'swap2' });
    await page.play('e5 a1 d5');
    expect(movesOf(page.session.game)[0].line.length).toBeGreaterThan(1);
    page.board.mode.takeChoice('add');
    await page.play('a9 f5');
    page.board.mode.takeChoice('black');
    await page.play('i1 g5 h5 c5');
    const { game } = page.session;
    expect([game.winner, openingStones(game.history)]).toEqual(['black', 5]);
    expect(await page.board.startReview()).toMatchObject([{ move: 6, kind: 'losing-move' }]);
    expect(page.stones).toBe('e5 a1 d5 a9 f5 i1');
    const { graph, advice } = await analysed(page, 8);
    expect(graph.chances).toHaveLength(10);
    expect(graph.turningPoints.filter((at) => at <= 5)).toEqual([]);
    expect(advice.moves).toMatchObject([cellNamed(game, 'c5')]);
  });

  test('is withheld until a prize is won, also after a loss', async () => {
    const prized = (position) =>
      openPage({ ...SMALL, position, opponent: 'white', 'win-code': 'A' });
    const lost = await prized('a1 c5 a3 d5 a9 e5 i9 f5');
    await lost.play('i1');
    expect([lost.session.game.result, lost.board.canAnalyse]).toEqual(['loss', false]);
    const won = await prized('c5 a1 d5 a3 e5 a9 f5 i9');
    expect(await won.board.bestMoves()).toEqual([]);
    await won.play('g5');
    expect(won.board.canAnalyse).toBe(true);
  });

  test('is withheld from a problem', async () => {
    const { board } = await openPage({ ...SMALL, problem: '', position: 'c5 a1 d5 a3 e5 a9' });
    board.replay.seek(0);
    expect([board.canAnalyse, await board.bestMoves()]).toEqual([false, []]);
  });
});
