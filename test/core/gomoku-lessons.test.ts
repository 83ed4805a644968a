import { describe, expect, it } from 'vitest';
import { areaParser, marksParser } from '../../src/core/gomoku/annotations.js';
import { authorsGame, blankGame } from '../../src/core/gomoku/author-game.js';
import { readGames } from '../../src/core/gomoku/formats/index.js';
import { nodeOfGame, openGame } from '../../src/core/gomoku/game-source.js';
import { Gomoku } from '../../src/core/gomoku/gomoku.js';
import { readInvite, writeInvite } from '../../src/core/gomoku/invite.js';
import { LineCursor } from '../../src/core/gomoku/line-cursor.js';
import { listSteps } from '../../src/core/gomoku/move-list.js';
import { saveSource } from '../../src/core/gomoku/save.js';
import { shownNode } from '../../src/core/gomoku/shown.js';
import { endOf } from '../../src/core/gomoku/tree/index.js';
import { finish } from '../../src/core/search.js';
import { reader, throwError } from '../../src/core/settings.js';

const SIZE = { columns: 15, rows: 15 };
const FORKED = '(;SZ[15];B[hh](;W[hg]C[one];B[ig])(;W[hg]C[two];B[gg]))';

function open(text) {
  const file = readGames(text, SIZE);
  return openGame({ file, tree: file.games[0], options: {} });
}

describe('a place in a tree', () => {
  it('reaches variations that begin alike, and leads back to the main line', () => {
    const { root } = open(FORKED).source.tree;
    const cursor = new LineCursor(root);
    cursor.goTo(listSteps(cursor)[1].nodes[1]);
    expect([cursor.node.comment, cursor.isOnMainLine]).toEqual(['two', false]);
    cursor.toMainLine();
    expect([cursor.at, cursor.end]).toEqual([1, endOf(root)]);
  });

  it('lists the 61st variation, and moves its list on to the 300th', () => {
    const { root } = open(`(;SZ[15]${'(;B[hh])'.repeat(300)})`).source.tree;
    const cursor = new LineCursor(root);
    expect(listSteps(cursor)[0].nodes).toContain(root.children[60]);
    cursor.goTo(listSteps(cursor)[0].nodes.at(-1));
    expect(listSteps(cursor)[0].nodes).toContain(root.children[299]);
  });

  it('has no stop at an empty node', () => {
    const { root } = open('(;SZ[15];AB[aa];;W[hh];)').source.tree;
    expect(new LineCursor(root).stops).toHaveLength(2);
  });

  it('tries moves without changing the file, and goes back to where they began', () => {
    const { root } = open('h8 i9 j10').source.tree;
    const cursor = new LineCursor(root.children[0]);
    cursor.tryLine([{ x: 0, y: 0, color: 'white' }]);
    cursor.tryLine([{ x: 1, y: 0, color: 'black' }]);
    expect([cursor.at, cursor.isTrying]).toEqual([3, true]);
    expect(root.children[0].children).toHaveLength(1);
    cursor.endTrial();
    expect([cursor.at, cursor.isTrying, cursor.end]).toEqual([1, false, endOf(root)]);
  });

  it('shows a line that goes on past a five, without a winner', () => {
    const { game, source } = open('a1 a2 b1 b2 c1 c2 d1 d2 e1 h8');
    const end = endOf(source.tree.root);
    for (const node of [end, end.parent])
      expect(shownNode(source.tree, node, {}).winner).toBeNull();
    expect(game.stones).toHaveLength(10);
  });
});

describe('a game from a file', () => {
  it('is saved with the whole tree and the moves played since, and leaves the tree alone', () => {
    const { game, source } = open(FORKED);
    const save = (format) => finish(saveSource(source, nodeOfGame(source, game), format));
    const before = save('sgf').text;
    game.place({ x: 0, y: 0 });
    game.place({ x: 1, y: 0 });
    expect(save('sgf').text).toContain('C[one];B[ig];W[aa];B[ba])(;W[hg]C[two];B[gg])');
    expect(save('pos').leftOut).toEqual(['omittedVariations', 'omittedComments']);
    game.undo();
    game.undo();
    expect(save('sgf').text).toBe(before);
  });

  it('lets `first` say who moves from a set-up that does not', () => {
    const position = '(;SZ[15]AB[aa][ca][ea][ga][ia]AW[ac][cc][ec][gc])';
    const options = { position, first: 'black', opponent: 'white' };
    const request = { options, seed: '', isDiagram: false, report: throwError };
    const { game } = authorsGame(request, readGames(position, SIZE), blankGame(request));
    expect(game.turn).toBe('black');
  });
});

describe('marks and view', () => {
  const marksOf = (marks) => reader({ marks })('marks', marksParser(SIZE, marks));

  it.each(['triangle:h8,i9 A:j10', ' Triangle : H8, I9,  A：J10', 'triangle:h8，i9; A:j10'])(
    'reads %j',
    (text) => {
      expect(marksOf(text)).toEqual([
        { x: 7, y: 7, kind: 'triangle' },
        { x: 8, y: 6, kind: 'triangle' },
        { x: 9, y: 5, kind: 'label', text: 'A' },
      ]);
    },
  );

  it.each(['h8', 'triangle:', 'A:z99'])('refuses %j', (text) => {
    expect(() => marksOf(text)).toThrow(/marks=.* is not valid/);
  });

  it('reads two corners in either order, if they are on the board', () => {
    const { parse } = areaParser(SIZE);
    expect(parse('h8:a1')).toEqual({ from: { x: 0, y: 7 }, to: { x: 7, y: 14 } });
    expect([parse('a1'), parse('a1:p8')]).toEqual([undefined, undefined]);
  });
});

describe('an invite', () => {
  const board = new Gomoku({ rules: 'renju' });
  const game = new Gomoku({ rules: 'renju' });
  game.place({ x: 7, y: 7 });
  const text = writeInvite(game);

  it('carries the game, also from the end of a sentence', () => {
    for (const sent of [text, `${text}.`]) expect(readInvite(sent, board).stones).toHaveLength(1);
  });

  it('is refused wherever it is cut', () => {
    for (let length = 0; length < text.length; length++) {
      expect(() => readInvite(text.slice(0, length), board)).toThrow(/damaged/);
    }
  });

  it.each([{ rules: 'standard' }, { size: 9 }, { opponent: 'white' }, { opening: 'a1' }])(
    'is refused by a board with %j',
    (other) => {
      const otherBoard = new Gomoku({ rules: 'renju', ...other });
      expect(() => readInvite(text, otherBoard)).toThrow(/not for this board/);
    },
  );
});
