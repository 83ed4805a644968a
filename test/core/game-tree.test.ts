import { describe, expect, it } from 'vitest';
import { Gomoku } from '../../src/core/gomoku/gomoku.js';
import { nameOf } from '../../src/core/gomoku/points.js';
import {
  addMoves,
  endOf,
  gameAt,
  judgeLine,
  nodeAtMove,
  positionAt,
  answersOf,
  verdictOf,
} from '../../src/core/gomoku/tree/index.js';
import { finish } from '../../src/core/search.js';
import { BOARD, open, outline, read } from '../support/game-trees.js';

/** Such as `b h8 1, w a15: white`: each stone with its number, and who is to move. */
function lastPosition(text: string): string {
  const tree = read(text);
  const { stones, turn } = positionAt(tree, endOf(tree.root));
  const names = stones.map((stone) =>
    `${stone.color[0]} ${nameOf(BOARD, stone)} ${stone.number ?? ''}`.trim(),
  );
  return `${names.join(', ')}: ${turn}`;
}

describe('a position', () => {
  it.each([
    ['(;AW[aa];B[hh];W[ig])', 'w a15, b h8 1, w i9 2: black'],
    ['(;B[hh];W[];B[ig])', 'b h8 1, b i9 3: white'],
    ['(;B[hh];B[ig])', 'b h8 1, b i9 2: white'],
    ['(;B[hh];W[ig];AE[hh]AB[ig]PL[W])', 'b i9: white'],
    ['(;B[hh];AE[hh];W[hh])', 'w h8 2: black'],
  ])('is what %s says', (text, position) => {
    expect(lastPosition(text)).toBe(position);
  });

  it("takes the author's word for the side to move only where the file has none", () => {
    const turnOf = (text: string) => gameAt(read(text), read(text).root, { first: 'black' }).turn;
    expect(['(;AB[aa])', '(;AB[aa]PL[W])', '(;AB[aa];W[bb])'].map(turnOf)).toEqual([
      'black',
      'white',
      'white',
    ]);
  });

  it('is found by its move, with the steps that follow that move', () => {
    const tree = read('(;C[a];AB[aa]C[b];B[hh]C[c];C[d];W[ii]C[e])');
    expect([0, 1, 9].map((moves) => nodeAtMove(tree, moves).comment)).toEqual(['b', 'd', 'e']);
  });
});

describe('a judged line', () => {
  it.each([
    ['(;B[hh];W[];B[ig];W[aa])', { black: 'h8', first: 'black' }, 2],
    ['(;B[hh];W[ig];AE[hh];B[aa])', { white: 'i9', first: 'black' }, 1],
    ['(;B[hh];PL[B];B[aa])', { black: 'h8', first: 'black' }, 1],
    ['(;B[hh];W[ig];B[])', { black: undefined, first: 'black' }, 2],
  ])('%s starts from its last pass or set-up', (text, settings, moves) => {
    expect(open(text)).toMatchObject({ settings, moves });
  });

  it("ends in white's win when black fouls, and can be replayed", () => {
    const game = open('(;RU[Renju]AB[fh][gh][hf][hg];W[aa];B[hh])');
    expect([game.winner, game.moves, game.line]).toEqual(['white', 2, []]);
    const copy = new Gomoku(game.settings);
    expect(game.history.map((move) => copy.play(move))).toEqual([true, true]);
    expect(copy.winner).toBe('white');
  });

  it('lets no foul into a game against the computer', () => {
    const options = { rules: 'renju', black: 'f8 g8 h10 h9', foul: 'h8', opponent: 'black' };
    expect(new Gomoku(options).refusal({ x: 7, y: 7 })).toBe('double-three');
  });

  it('stops where the rules do, and says why', () => {
    const tree = read('a1b1a2b2a3b3a4b4a5b5');
    const { game, reached, fault } = judgeLine(tree, endOf(tree.root));
    expect([game.winner, outline(reached), fault!.values.move]).toEqual(['black', 'a5 b5', 10]);
  });
});

it('adds played moves as a variation, once', () => {
  const { root } = read('h8 i9');
  const { stones } = open('h8 h9 g7');
  expect(addMoves(root, stones)).toBe(addMoves(root, stones));
  expect(outline(root)).toBe('h8(i9)(h9 g7)');
});

describe('a problem', () => {
  it.each([
    ['TE[1]', 'right'],
    ['C[That is RIGHT]', 'right'],
    ['C[Correct!]', 'right'],
    ['C[\u6b63\u89e3]', 'right'],
    ['BM[1]C[RIGHT]', 'wrong'],
    ['C[Wrong.]', 'wrong'],
    ['C[\u5931\u8d25]', 'wrong'],
    ['C[Correction: the right side is not BRIGHT]', undefined],
  ])('reads %s as %s', (properties, verdict) => {
    expect(verdictOf(read(`(;${properties})`).root)).toBe(verdict);
  });

  it.each([
    ['(;B[aa];W[ab])(;B[ba])', 'a14 a15'],
    ['(;B[aa])(;B[ba];W[bb]TE[1])', 'b14 b15'],
    ['(;B[aa]TE[1];W[ab])(;B[ba]C[RIGHT])(;B[ca])', 'a14 a15 b15'],
    ['(;B[aa];W[ab]C[Wrong])(;B[ba])', 'b15'],
    ['(;B[aa]BM[1];W[ab]TE[1])(;B[ba])', 'b15'],
  ])('has the right moves of %s', (lines, names) => {
    const tree = read(`(;${lines})`);
    const right = [...finish(answersOf(tree, tree.root, 'black')).right];
    expect(
      right
        .map(({ move }) => nameOf(BOARD, move!.point!))
        .sort()
        .join(' '),
    ).toBe(names);
  });
});
