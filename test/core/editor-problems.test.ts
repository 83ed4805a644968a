// What the editor says of a problem, and that the board agrees.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readGames } from '../../src/core/gomoku/formats/index.js';
import { cellNamed, nameOf } from '../../src/core/gomoku/points.js';
import { nodesFrom, pathTo } from '../../src/core/gomoku/tree/index.js';
import { finish } from '../../src/core/search.js';
import { square } from '../../src/core/settings.js';
import { Lesson } from '../../src/elements/gomoku-editor/model/lesson.js';
import {
  checkProblem,
  createReport,
  posing,
  tryLines,
} from '../../src/elements/gomoku-editor/model/problem-check.js';
import { BOARD } from '../support/game-trees.js';
import { openPage } from './support/gomoku-page.js';

/** Black has c4 d4 e4 on a board of 7, and wins with b4 or f4. White's three leaves time for no other. */
const SIZE = square(7);
const sgf = (lines = '') => `(;SZ[7]AB[cd][dd][ed]AW[ca][da][ea]${lines})`;
const lessonOf = (text = sgf()) => new Lesson(readGames(text, BOARD).games);
const check = ({ tree }: Lesson) => finish(checkProblem(tree));
const named = (point) => nameOf(SIZE, point);
const warningsOf = (lesson: Lesson) =>
  check(lesson).warnings.map(({ kind, points }) => [kind, ...points.map(named)].join(' '));

function playLine(lesson: Lesson, names: string) {
  lesson.goTo(lesson.tree.root);
  for (const name of names.split(' ')) lesson.play(cellNamed(SIZE, name));
}

/** How the board ends a try with these moves of the solver. */
async function tried(lesson: Lesson, names: string) {
  const page = await openPage({ problem: '', position: lesson.sgf });
  await page.play(names);
  return { ending: page.board.mode.progress.ending, stones: page.stones };
}

describe('marking', () => {
  it('keeps the answer right when another line is marked Right', async () => {
    const lesson = lessonOf();
    playLine(lesson, 'b2');
    playLine(lesson, 'f2 f4');
    lesson.setVerdict('right');
    for (const name of ['b2', 'f2']) expect((await tried(lesson, name)).ending).toBe('right');
  });
});

describe('the check', () => {
  it.each([
    ['', 'secondSolution b4 f4'],
    [';B[fd]', 'secondSolution b4'],
    ['(;B[fd])(;B[bd]BM[1])', 'wrongMoveWins b4'],
    ['(;B[fd]TE[1])(;B[ag]TE[1])', 'answerUnproven a1'],
    ['GOAL[fours];B[ag]', 'answerNotAFour a1'],
  ])('warns in %j of %s', (lines, warning) => {
    expect(warningsOf(lessonOf(sgf(lines)))).toContain(warning);
  });

  it('passes a problem whose every solution is marked, and warns of one that has none', () => {
    expect(warningsOf(lessonOf(sgf('(;B[fd]TE[1])(;B[bd]TE[1])')))).toEqual([]);
    expect(warningsOf(lessonOf('(;SZ[7]AB[dd]AW[aa])'))).toEqual(['noAnswer']);
  });

  describe('after the first move', () => {
    // The four at d1 is answered at e1. Then d8 makes a four and a three.
    const later = (black: string, line: string) =>
      check(lessonOf(`(;SZ[15]GOAL[fours]AB[ao:co]${black}AW[aa][ca];B[do];W[eo]${line})`))
        .warnings.filter(({ kind }) => kind === 'laterSolution')
        .map(({ node, points }) =>
          [node.move.point, ...points].map((point) => nameOf(square(15), point)).join(' '),
        );
    const FOUR_THREE = ['[ah:ch][df:dg]', ';B[dh];W[eh];B[de];W[dd];B[di]'];

    it('passes a line whose only choice is the end of its last four', () => {
      expect(later(...FOUR_THREE)).toEqual([]);
    });

    it('passes a four that only puts the answer off', () => {
      expect(later(`${FOUR_THREE[0]}[oa:oc]`, FOUR_THREE[1])).toEqual([]);
    });

    it('warns of another win, and says after which move', () => {
      expect(later(`${FOUR_THREE[0]}[kc:mc]`, FOUR_THREE[1])).toEqual(['e1 j13 n13 e8']);
    });
  });

  it('warns of a stone or a crop at the end of a line, and moves it to the start', async () => {
    const lesson = lessonOf();
    playLine(lesson, 'f4');
    lesson.setView({ from: { x: 1, y: 1 }, to: { x: 5, y: 5 } });
    expect(warningsOf(lesson)).toContain('cropsLate');
    lesson.cropFromStart(lesson.node);
    lesson.setStone(cellNamed(SIZE, 'a1'), 'white');
    expect(warningsOf(lesson)).toContain('startsLate');
    lesson.setUpFromStart(lesson.node);
    expect(warningsOf(lesson)).toEqual(['secondSolution b4']);
    expect(await tried(lesson, 'f4')).toEqual({
      ending: 'right',
      stones: expect.stringContaining('a1'),
    });
  });
});

describe('a file of several games', () => {
  it('tells a reader who has solved the rest which game is broken, also after a reload', async () => {
    const position = sgf(';B[fd]') + sgf(';B[dd]');
    const page = await openPage({ problem: '', position, 'win-code': 'A' });
    expect(page.board.mode.missingGames).toEqual([]);
    await page.play('f4');
    const { board, session } = await page.reload();
    expect([board.mode.missingGames, session.hasWon]).toEqual([[2], false]);
  });

  it('takes rules for all of them, and keeps a broken one through an edit', () => {
    const lesson = lessonOf(sgf() + sgf(';B[dd]') + sgf());
    lesson.setRules('renju', lesson.games);
    expect(lesson.sgf).toContain(sgf(';B[dd]'));
    expect(lessonOf(lesson.sgf).games.map(({ rules }) => rules)).toEqual([
      'renju',
      undefined,
      'renju',
    ]);
  });
});

describe('in whatever the editor can make', () => {
  const point = fc
    .constantFrom('b4', 'f4', 'a4', 'g4', 'd3', 'd5', 'b2')
    .map((name) => cellNamed(SIZE, name));
  const edit = (name: keyof Lesson, ...values) =>
    fc.tuple(...values).map((args) => (lesson: Lesson) => lesson[name](...args));
  const goTo = fc.nat().map((number) => (lesson: Lesson) => {
    const nodes = [...nodesFrom(lesson.tree.root)];
    lesson.goTo(nodes[number % nodes.length]);
  });
  const step = fc.oneof(
    { weight: 16, arbitrary: edit('play', point) },
    { weight: 8, arbitrary: goTo },
    { weight: 5, arbitrary: edit('setVerdict', fc.constantFrom('right', 'wrong', undefined)) },
    { weight: 2, arbitrary: edit('setComment', fc.constantFrom('Correct.', 'Wrong!', 'Hm')) },
    edit('toggleStone', point, fc.constantFrom('black', 'white')),
    edit('setGoal', fc.constantFrom('fours', undefined)),
    fc.oneof(edit('play'), edit('swapTurn'), edit('undo')),
    edit('setRules', fc.constantFrom('renju', 'standard')),
  );

  it('the board accepts exactly the lines that are shown as right', async () => {
    const seen = new Set();
    const property = fc.asyncProperty(
      fc.array(step, { minLength: 6, maxLength: 20 }),
      async (steps) => {
        const lesson = lessonOf();
        for (const run of steps) run(lesson);
        const [problem, report] = [finish(posing(lesson.tree)), createReport()];
        finish(tryLines(problem, report));
        const { verdicts, solutions } = report;
        const solver = problem.game.turn;
        const triesOf = (end) => {
          const path = pathTo(end);
          return path
            .slice(path.indexOf(problem.start) + 1)
            .filter(({ move }) => move?.color === solver);
        };
        const lastTries = solutions.map((end) => triesOf(end).at(-1));
        for (const node of nodesFrom(problem.start)) {
          const tries = triesOf(node);
          if (tries.at(-1) !== node || tries.some(({ move }) => !move.point)) continue;
          // A reader cannot get here, so it must not be shown as right.
          const isReached = pathTo(node)
            .slice(pathTo(problem.start).length, -1)
            .every((before) => !before.move || verdicts.get(before) === 'right');
          if (!isReached || lastTries.some((last) => last !== node && tries.includes(last))) {
            expect(verdicts.get(node)).toBeUndefined();
            continue;
          }
          const page = await openPage({ problem: '', position: lesson.sgf });
          const isTaken = await page.play(tries.map(({ move }) => named(move.point)).join(' '));
          const { ending } = page.board.mode.progress;
          expect(isTaken && ending !== 'wrong', lesson.sgf).toBe(verdicts.get(node) === 'right');
          expect(isTaken && ending === 'right', lesson.sgf).toBe(lastTries.includes(node));
          seen.add(ending);
        }
      },
    );
    await fc.assert(property, { seed: 25, numRuns: 40 });
    expect(seen).toEqual(new Set(['right', 'wrong', undefined]));
  });
});
