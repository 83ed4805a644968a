import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readGames } from '../../src/core/gomoku/formats/index.js';
import { cellNamed } from '../../src/core/gomoku/points.js';
import { endOf, nodesFrom, positionAt } from '../../src/core/gomoku/tree/index.js';
import { square } from '../../src/core/settings.js';
import { graphOf, neighbouringVariation } from '../../src/elements/gomoku-editor/model/graph.js';
import { Lesson } from '../../src/elements/gomoku-editor/model/lesson.js';
import { type Tool, Toolbox, TOOLS } from '../../src/elements/gomoku-editor/model/tools.js';
import { BOARD, outline, read } from '../support/game-trees.js';

const lessonOf = (text = '(;)') => new Lesson(readGames(text, BOARD).games);

/** Uses a tool on some points. Returns the objection to the last. */
function use(lesson: Lesson, tool: Tool, names: string, tools = new Toolbox()) {
  tools.pick(tool);
  return names
    .split(' ')
    .map((name) => tools.apply(lesson, cellNamed(BOARD, name)))
    .at(-1);
}

/** The SGF without its header. */
const body = ({ sgf }: Lesson) => sgf.replace('FF[4]GM[4]CA[UTF-8]SZ[15]', '').trim();

describe('moves', () => {
  it('alternate, branch, and follow a move that is there without an edit', () => {
    const lesson = lessonOf();
    use(lesson, 'move', 'h8 i9');
    lesson.goTo(lesson.tree.root);
    use(lesson, 'move', 'h8 h9');
    lesson.play();
    expect(body(lesson)).toBe('(;;B[hh](;W[ig])(;W[hg];B[]))');
    expect(lesson.revision).toBe(4);
  });

  it('are refused on a stone and after a five, but a foul can be shown', () => {
    expect(use(lessonOf(), 'move', 'h8 h8')).toBe('taken');
    expect(use(lessonOf(), 'move', 'a1 b1 a2 b2 a3 b3 a4 b4 a5 b5')).toBe('lineIsOver');
    const lesson = lessonOf('(;RU[renju]PL[B]AB[fh][gh][hf][hg])');
    use(lesson, 'move', 'h8');
    expect(lesson.game!.winner).toBe('white');
  });
});

describe('set-up stones', () => {
  it('are added, recoloured and removed, with the side to move', () => {
    const lesson = lessonOf();
    use(lesson, 'black', 'a15 b15 c15 c15');
    use(lesson, 'white', 'b15');
    lesson.swapTurn();
    expect(body(lesson)).toBe('(;PL[W]AB[aa]AW[ba])');
  });

  it('take one step of their own after a move', () => {
    const lesson = lessonOf();
    use(lesson, 'move', 'h8');
    use(lesson, 'erase', 'h8');
    use(lesson, 'white', 'a15');
    expect(body(lesson)).toBe('(;;B[hh];AE[hh]AW[aa])');
  });

  it('keep off a point that is played later', () => {
    expect(use(lessonOf('(;(;B[aa])(;B[hh]))'), 'black', 'h8')).toBe('playedLater');
  });
});

describe('marks', () => {
  it('replace one another, and go at a second try', () => {
    const lesson = lessonOf();
    use(lesson, 'triangle', 'a15 b15 c15 c15');
    use(lesson, 'cross', 'b15');
    expect(body(lesson)).toBe('(;TR[aa]MA[ba])');
  });

  it('are lettered by the first free letter, or count on from a number', () => {
    const lesson = lessonOf();
    use(lesson, 'label', 'a15 b15 a15 c15');
    use(lesson, 'label', 'd15 e15', Object.assign(new Toolbox(), { labelText: '9' }));
    expect(body(lesson)).toBe('(;LB[ba:B][ca:A][da:9][ea:10])');
  });

  it('are erased before the strokes and the stone under them', () => {
    const lesson = lessonOf('(;AB[aa]TR[aa])');
    use(lesson, 'arrow', 'c15 c15 b15 a15');
    const erased = [1, 2, 3].map(() => use(lesson, 'erase', 'a15') ?? body(lesson));
    expect(erased).toEqual(['(;AB[aa]AR[ba:aa])', '(;AB[aa])', '(;)']);
  });

  it('include the part shown, which a later step can widen again', () => {
    const lesson = lessonOf('(;;B[hh])');
    use(lesson, 'view', 'h8 a15');
    lesson.goTo(endOf(lesson.node));
    lesson.setView();
    expect(body(lesson)).toBe('(;VW[aa:hh];B[hh]VW[])');
  });
});

describe('variations', () => {
  it('are promoted all the way, judged and deleted', () => {
    const lesson = lessonOf('(;(;B[aa])(;B[hh](;W[ig])(;W[hg]BM[2]N[x])))');
    lesson.goTo(lesson.tree.root.children[1].children[1]);
    lesson.promote();
    lesson.setVerdict('right');
    expect(body(lesson)).toBe('(;(;B[hh](;W[hg]N[x]TE[1])(;W[ig]))(;B[aa]))');
    lesson.deleteNode();
    expect([outline(lesson.tree.root), outline(lesson.node)]).toEqual(['(h8 i9)(a15)', 'h8 i9']);
  });

  it.each(['W[hh]', 'W[zz]'])('with %s never become the main line', (move) => {
    const lesson = lessonOf(`(;;B[hh](;W[aa])(;${move}))`);
    const [good, broken] = lesson.node.children[0].children;
    lesson.goTo(broken);
    expect(() => lesson.promote()).toThrow('Move 2');
    lesson.goTo(good);
    expect(() => lesson.deleteNode()).toThrow('Move 2');
    expect([body(lesson), lesson.canUndo]).toEqual([`(;;B[hh](;W[aa])(;${move}))`, false]);
  });
});

describe('games', () => {
  it('are added and deleted, and only a blank one changes size', () => {
    const lesson = lessonOf('(;RU[renju];B[hh])');
    lesson.setSize(square(9));
    lesson.addGame();
    lesson.setSize(square(9));
    expect(lesson.games.map(({ size, rules }) => `${size.rows} ${rules}`)).toEqual([
      '15 renju',
      '9 renju',
    ]);
    lesson.deleteGame();
    lesson.deleteGame();
    expect(body(lesson)).toBe('(;RU[renju];B[hh])');
  });
});

describe('undo', () => {
  it('takes back a comment as a whole, where it was written', () => {
    const lesson = lessonOf('(;;B[hh])');
    for (const text of ['a', 'ab']) lesson.setComment(text);
    lesson.goTo(endOf(lesson.node));
    for (const text of ['c', 'c]']) lesson.setComment(text);
    expect(body(lesson)).toBe('(;C[ab];B[hh]C[c\\]])');
    lesson.undo();
    expect(body(lesson)).toBe('(;C[ab];B[hh])');
    lesson.undo();
    expect([body(lesson), lesson.node.parent]).toEqual(['(;;B[hh])', undefined]);
  });

  it('takes back any work, which redo brings again, and which always reads back', () => {
    const commands: ((lesson: Lesson, pick: number) => unknown)[] = [
      ...[...TOOLS, 'move', 'move', 'move'].map(
        (tool) => (lesson: Lesson, pick: number) =>
          use(lesson, tool as Tool, `a${(pick % 4) + 1} b${(pick % 3) + 1}`),
      ),
      (lesson, pick) => {
        const nodes = [...nodesFrom(lesson.tree.root)];
        lesson.goTo(nodes[pick % nodes.length]);
      },
      (lesson) => lesson.goTo(lesson.tree.root),
      (lesson) => lesson.play(),
      (lesson) => lesson.promote(),
      (lesson) => lesson.deleteNode(),
      (lesson) => lesson.swapTurn(),
      (lesson) => lesson.addGame(),
      (lesson, pick) => lesson.setComment(`${pick}]`),
      (lesson, pick) => lesson.setInfo('black', `${pick}`),
    ];
    const steps = fc.array(fc.tuple(fc.constantFrom(...commands), fc.nat(99)), {
      maxLength: 40,
      size: 'max',
    });
    const stonesOf = (tree) =>
      positionAt(tree, endOf(tree.root))
        .stones.map((stone) => JSON.stringify(stone))
        .sort();
    const property = fc.property(steps, (work) => {
      const lesson = lessonOf();
      for (const [command, pick] of work) command(lesson, pick);
      const { sgf } = lesson;
      expect(readGames(sgf, BOARD).games.map(stonesOf)).toEqual(lesson.games.map(stonesOf));
      while (lesson.canUndo) lesson.undo();
      expect(body(lesson)).toBe('(;)');
      while (lesson.canRedo) lesson.redo();
      expect(lesson.sgf).toBe(sgf);
    });
    fc.assert(property, { seed: 15, numRuns: 200 });
  });
});

describe('the graph of a tree', () => {
  it('gives each line a row, clear of the lines that branch later', () => {
    const { root } = read('(;(;B[aa];W[bb](;B[cc])(;B[dd]))(;B[ee])(;B[ff];W[gg]))');
    const places = graphOf(root, root).map(
      ({ node, column, row }) => `${node.move?.point!.x ?? ''}:${column},${row}`,
    );
    expect(places.join(' ')).toBe(':0,0 0:1,0 1:2,0 2:3,0 3:3,1 4:1,1 5:1,2 6:2,2');
    expect(neighbouringVariation(endOf(root.children[2]), -1)).toBe(root.children[1]);
  });

  it('shows a huge tree round the current node only', () => {
    const { root } = read(`(;${';B[]'.repeat(5000)}${'(;W[aa];B[bb])'.repeat(5000)})`);
    const current = endOf(root).parent!.parent!.children[3000];
    const graph = graphOf(root, current);
    expect(graph.length).toBeLessThan(100);
    expect(graph.find(({ node }) => node === current)!.moves).toBe(5001);
  });
});
