import { expect } from '@open-wc/testing';
import { verify } from '../../../src/core/index.js';
import { nextTask } from '../../../src/elements/browser/slices.js';
import type { SlidePuzzle } from '../../../src/entries/index.js';
import { mountWinnable, win } from '../support/games.js';
import { click } from '../support/input.js';
import { add, details, eventTypes, mount, rendered, until } from '../support/page.js';
import { activate, hasControl, isRinged, spoken, textOf } from '../support/screen.js';
import { freezeTime } from '../support/time.js';

/** One of the two hardest 3x3 boards. */
const HARDEST = 'tiles="8 6 7 2 5 4 3 0 1"';

const INTERRUPTIONS: Record<string, (puzzle: SlidePuzzle) => unknown> = {
  'a move': (puzzle) => puzzle.board.tiles.some((tile) => puzzle.slide(tile)),
  'a restart': (puzzle) => puzzle.restart(),
  'a load': (puzzle) => puzzle.load(puzzle.save()),
  'a new size': (puzzle) => Object.assign(puzzle, { tiles: '', size: 4 }),
  removal: (puzzle) => puzzle.remove(),
};

/** Lasts as long as two moves of a shown solution do. */
const twoMovesOfAnother = async () => (await mountWinnable('slide-puzzle')).solve();

describe('<slide-puzzle> solution()', () => {
  it('gives a shortest way, one cell a move, and changes nothing', async () => {
    const puzzle = add('slide-puzzle', HARDEST);
    const tiles = (await puzzle.solution())!;
    expect(tiles).to.have.length(31);
    expect(puzzle.status).to.equal('ready');
    for (const tile of tiles) puzzle.slide(tile);
    expect(details(puzzle, 'win')[0].moves).to.equal(31);
    expect(await puzzle.solution()).to.eql([]);
  });

  it('solves a large board', async () => {
    const puzzle = add('slide-puzzle', 'size="12x2" gap="5" seed="long"');
    for (const tile of (await puzzle.solution())!) puzzle.slide(tile);
    expect(puzzle.status).to.equal('over');
  });

  for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
    it(`resolves to null, as hint() does, after ${name}`, async () => {
      const puzzle = add('slide-puzzle', HARDEST);
      const answers = [puzzle.solution(), puzzle.hint()];
      interrupt(puzzle);
      expect(await Promise.all(answers)).to.eql([null, null]);
      expect(verify(puzzle.save()).assisted).to.be.false;
    });
  }
});

describe('<slide-puzzle> hint', () => {
  it('marks and announces the next tile until a move, and counts as help', async () => {
    const puzzle = await mountWinnable('slide-puzzle');
    await click(puzzle, 'Hint');
    await until(() => isRinged(puzzle, { x: 1, y: 2 }));
    expect(isRinged(puzzle, { x: 0, y: 1 })).to.be.false;
    expect(spoken(puzzle)).to.contain('Slide tile 7');
    expect(await puzzle.hint()).to.equal(7);
    expect(puzzle.board.moves).to.equal(0);
    puzzle.slide(7);
    await rendered();
    expect([0, 1, 2].some((x) => isRinged(puzzle, { x, y: 2 }))).to.be.false;
    await win(puzzle);
    expect(details(puzzle, 'win')[0].assisted).to.be.true;
  });

  it('leads to the end, also after the player has strayed', async () => {
    const puzzle = add('slide-puzzle', 'size="4x3" seed="hints"');
    const hinted = await puzzle.hint();
    puzzle.board.tiles.some((tile) => tile !== hinted && puzzle.slide(tile));
    const plan = (await puzzle.solution())!;
    for (const tile of plan) {
      expect(await puzzle.hint()).to.equal(tile);
      puzzle.slide(tile);
    }
    expect(details(puzzle, 'win')).to.have.length(1);
  });
});

describe('<slide-puzzle> solve()', () => {
  async function startShowing(): Promise<[SlidePuzzle, Promise<void>]> {
    const puzzle = await mount('slide-puzzle', HARDEST);
    const showing = puzzle.solve();
    await until(() => puzzle.board.moves);
    return [puzzle, showing];
  }

  it('plays to the end, for a loss and no win', async () => {
    const puzzle = await mountWinnable('slide-puzzle');
    await click(puzzle, 'Show the solution');
    await until(() => puzzle.status === 'over');
    expect(eventTypes(puzzle)).to.eql(['gamestart', 'gamemove', 'gamemove', 'gameover']);
    const [{ result, record }] = details(puzzle, 'gameover');
    expect([result, verify(record).result]).to.eql(['loss', 'loss']);
    expect(textOf(puzzle, 'prompt')).to.contain('Solution shown');
  });

  it('shows a long solution in few steps, and still tells of every move', async () => {
    const puzzle = await mount('slide-puzzle', 'size="8" seed="long"');
    const { length } = (await puzzle.solution())!;
    const time = freezeTime();
    const showing = puzzle.solve();
    let steps = 0;
    for (; puzzle.status !== 'over'; steps++) {
      await nextTask();
      time.pass(1000);
    }
    await showing;
    expect(details(puzzle, 'gamemove')).to.have.length(length);
    expect(length).to.be.above(400);
    expect(steps).to.be.below(250);
  });

  it('stops on Stop; finishing by hand from there is no win', async () => {
    const [puzzle, showing] = await startShowing();
    await activate(puzzle, 'Stop');
    await showing;
    const { board } = puzzle;
    await twoMovesOfAnother();
    expect(puzzle.board).to.eql(board);
    expect(hasControl(puzzle, 'Stop')).to.be.false;
    for (const tile of (await puzzle.solution())!) puzzle.slide(tile);
    expect(details(puzzle, 'gameover')[0].result).to.equal('loss');
    expect(details(puzzle, 'win')).to.eql([]);
  });

  for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
    it(`stops after ${name}`, async () => {
      const [puzzle, showing] = await startShowing();
      interrupt(puzzle);
      const { board } = puzzle;
      await showing;
      expect(puzzle.board).to.eql(board);
    });
  }

  it('leaves the next game alone when its size is set while it thinks', async () => {
    const puzzle = await mount('slide-puzzle', 'seed="first"');
    const showing = puzzle.solve();
    puzzle.size = 2;
    await showing;
    expect(eventTypes(puzzle)).to.eql([]);
  });

  it('plays each move once when it is called twice', async () => {
    const puzzle = await mountWinnable('slide-puzzle');
    await Promise.all([puzzle.solve(), puzzle.solve()]);
    expect(details(puzzle, 'gameover').map(({ moves }) => moves)).to.eql([2]);
  });

  it('takes nothing from a game that has been won', async () => {
    const puzzle = await mountWinnable('slide-puzzle');
    await win(puzzle);
    await puzzle.solve();
    expect(verify(puzzle.save()).result).to.equal('win');
  });
});
