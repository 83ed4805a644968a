import { expect } from '@open-wc/testing';
import { verify } from '../../../src/core/index.js';
import { mountWinnable, mountWon, sizeOf, win } from '../support/games.js';
import { click, clickCell, press } from '../support/input.js';
import {
  add,
  details,
  eventually,
  eventTypes,
  mount,
  rendered,
  warnings,
} from '../support/page.js';
import {
  activate,
  choose,
  chosen,
  counter,
  gridCells,
  isDisabled,
  nameOf,
  part,
  spoken,
  textOf,
} from '../support/screen.js';

describe('<slide-puzzle> layout', () => {
  it('starts from tiles, with spaces or commas', () => {
    for (const tiles of ['1 2 3 4 5 6 0 7 8', '1,2,3, 4,5,6, 0,7,8', '”1 2 3\n4 5 6\n0 7 8″']) {
      const { board } = add('slide-puzzle', `tiles="${tiles}"`);
      expect(board).to.eql({ columns: 3, rows: 3, tiles: [1, 2, 3, 4, 5, 6, 0, 7, 8], moves: 0 });
    }
  });

  it('takes sides from 2 to 20', () => {
    for (const size of ['2x2', '20x2', '2x20', '20x20']) {
      expect(sizeOf(add('slide-puzzle', `size="${size}"`))).to.equal(size);
    }
  });

  const GAPS = { 'top-left': 0, 'top-right': 2, 'bottom-left': 3, 'bottom-right': 5, 2: 1 };
  for (const [gap, cell] of Object.entries(GAPS)) {
    it(`is finished with gap="${gap}" in cell ${cell + 1}`, async () => {
      const puzzle = add('slide-puzzle', `size="3x2" gap="${gap}"`);
      for (const tile of (await puzzle.solution())!) puzzle.slide(tile);
      expect(puzzle.board.tiles).to.eql([1, 2, 3, 4, 5].toSpliced(cell, 0, 0));
      expect(details(puzzle, 'win')).to.have.length(1);
    });
  }

  it('is easy with shuffle-moves', async () => {
    const puzzle = add('slide-puzzle', 'size="4" shuffle-moves="5" seed="easy"');
    expect((await puzzle.solution())!.length).to.be.within(1, 5);
  });

  it("takes the player's size from the menu, until the author sets one", async () => {
    const puzzle = await mount('slide-puzzle', 'controls="all"');
    for (const side of [5, 3, 4]) {
      await choose(puzzle, 'Size', `${side} × ${side}`);
      expect(sizeOf(puzzle)).to.equal(`${side}x${side}`);
    }
    puzzle.restart();
    expect(sizeOf(puzzle)).to.equal('4x4');
    puzzle.size = '6x2';
    expect(sizeOf(puzzle)).to.equal('6x2');
    expect(await chosen(puzzle, 'Size')).to.match(/6.*2/);
  });

  it("does not blame the author's tiles when the player picks another size", async () => {
    const puzzle = await mountWinnable('slide-puzzle', 'controls="all"');
    await choose(puzzle, 'Size', '4 × 4');
    expect(sizeOf(puzzle)).to.equal('4x4');
    expect(warnings).to.eql([]);
  });
});

describe('<slide-puzzle> slide()', () => {
  it('moves a run, and counts and reports each tile', async () => {
    const puzzle = await mountWinnable('slide-puzzle');
    expect(puzzle.slide(1)).to.be.true;
    expect(puzzle.board).to.deep.include({ tiles: [0, 2, 3, 1, 5, 6, 4, 7, 8], moves: 2 });
    expect(details(puzzle, 'gamemove')).to.eql([
      { game: 'slide-puzzle', moves: 1, tile: 4, x: 0, y: 2 },
      { game: 'slide-puzzle', moves: 2, tile: 1, x: 0, y: 1 },
    ]);
    await rendered();
    expect(counter(puzzle, 'Moves')).to.equal('2');
  });

  it('returns false for what cannot move', async () => {
    const puzzle = await mountWinnable('slide-puzzle');
    for (const tile of [5, 0, 9, -1, 7.5, NaN, undefined, 'length']) {
      expect(puzzle.slide(tile as number), `${tile}`).to.be.false;
    }
    expect(eventTypes(puzzle)).to.eql([]);
  });

  it('ends a run at the move that finishes the picture', () => {
    const puzzle = add('slide-puzzle', 'gap="8" tiles="1 2 3 4 5 6 0 7 8"');
    expect(puzzle.slide(8)).to.be.true;
    expect(puzzle.board).to.deep.include({ tiles: [1, 2, 3, 4, 5, 6, 7, 0, 8], moves: 1 });
    expect(details(puzzle, 'win')).to.have.length(1);
  });

  it('ends a run when a listener restarts', async () => {
    const puzzle = await mountWinnable('slide-puzzle');
    puzzle.addEventListener('gamemove', () => puzzle.restart());
    puzzle.slide(8);
    expect(eventTypes(puzzle)).to.eql(['gamestart', 'gamemove']);
    expect(puzzle.board.moves).to.equal(0);
  });
});

describe('<slide-puzzle> undo', () => {
  it('takes back one slide at a time, a run as one', async () => {
    const puzzle = await mountWinnable('slide-puzzle');
    const start = puzzle.board;
    expect(puzzle.undo()).to.be.false;
    expect(isDisabled(puzzle, 'Undo')).to.be.true;
    puzzle.slide(1);
    const afterRun = puzzle.board;
    puzzle.slide(2);
    await click(puzzle, 'Undo');
    expect(puzzle.board).to.eql(afterRun);
    expect(spoken(puzzle)).to.contain('taken back');
    expect(puzzle.undo()).to.be.true;
    expect(puzzle.board).to.eql(start);
  });

  it('marks that game as assisted, and not the next', async () => {
    const puzzle = await mountWinnable('slide-puzzle');
    puzzle.slide(4);
    puzzle.undo();
    await win(puzzle);
    expect(verify(puzzle.save()).assisted).to.be.true;
    expect(counter(puzzle, 'Best')).to.be.undefined;
    puzzle.restart();
    await win(puzzle);
    expect(details(puzzle, 'win').map(({ assisted }) => assisted)).to.eql([true, false]);
    expect(counter(puzzle, 'Best')).to.equal('2');
  });
});

describe('<slide-puzzle> when it is finished', () => {
  it('counts the winning move, says so below the picture, and is locked', async () => {
    const puzzle = await mountWon('slide-puzzle');
    expect(counter(puzzle, 'Moves')).to.equal('2');
    expect(textOf(puzzle, 'prompt')).to.contain('Solved!');
    expect(spoken(puzzle)).to.contain('Solved!');
    const { bottom } = part(puzzle, 'board').getBoundingClientRect();
    expect(part(puzzle, 'prompt').getBoundingClientRect().top).to.be.at.least(bottom);
    expect([puzzle.slide(8), puzzle.undo(), await puzzle.hint()]).to.eql([false, false, null]);
    await clickCell(puzzle, { x: 1, y: 2 });
    await press('ArrowRight');
    expect(puzzle.board).to.deep.include({ tiles: [1, 2, 3, 4, 5, 6, 7, 8, 0], moves: 2 });
  });

  it("sets the player's moves beside the best possible", async () => {
    const puzzle = await mountWinnable('slide-puzzle');
    for (const tile of [4, 4, 8]) puzzle.slide(tile);
    await eventually(() => expect(textOf(puzzle, 'prompt')).to.match(/Moves: 4.*best possible: 2/));
  });

  it('says "best possible" only where that is proven', async () => {
    const puzzle = await mount('slide-puzzle', 'size="4" shuffle-moves="6" seed="easy"');
    const tiles = (await puzzle.solution())!;
    for (const tile of tiles) puzzle.slide(tile);
    await eventually(() => expect(textOf(puzzle, 'prompt')).to.contain(`solver: ${tiles.length}`));
    expect(textOf(puzzle, 'prompt')).not.to.contain('best possible');
  });
});

describe('<slide-puzzle> for a screen reader', () => {
  const names = (puzzle: Parameters<typeof gridCells>[0]) =>
    gridCells(puzzle).map((row) => row.map(nameOf).join(' '));

  it('is a grid, named by alt, whose cells and announcements follow the moves', async () => {
    const puzzle = await mountWinnable('slide-puzzle', 'alt="Miso the cat"');
    expect(part(puzzle, 'board').getAttribute('role')).to.equal('grid');
    expect(nameOf(part(puzzle, 'board'))).to.contain('Miso the cat');
    expect(names(puzzle)).to.eql(['1 2 3', '4 5 6', 'Gap 7 8']);
    gridCells(puzzle)[1][0].click();
    await rendered();
    expect(names(puzzle)).to.eql(['1 2 3', 'Gap 5 6', '4 7 8']);
    expect(spoken(puzzle)).to.equal('Tile 4 to row 3, column 1. Tiles out of place: 3');
  });

  it('changes the live region even to say the same thing again', async () => {
    const puzzle = await mountWinnable('slide-puzzle');
    const region = puzzle.shadowRoot!.querySelector('[role=status]')!;
    for (const tile of [4, 5]) puzzle.slide(tile);
    await activate(puzzle, 'Undo');
    const first = region.textContent;
    await activate(puzzle, 'Undo');
    expect(region.textContent).to.contain('taken back').and.not.equal(first);
  });
});
