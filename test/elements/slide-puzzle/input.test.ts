import { expect } from '@open-wc/testing';
import { mountWinnable } from '../support/games.js';
import {
  clickCell,
  drag,
  holdCell,
  moveTo,
  press,
  pressWith,
  release,
  rightClickCell,
} from '../support/input.js';
import { details, eventTypes, mount } from '../support/page.js';
import { blocks } from '../support/pictures.js';
import {
  BLUE,
  expectColor,
  expectLook,
  expectOtherLook,
  RED,
  screenshot,
} from '../support/pixels.js';
import { boardHasFocus, currentCellName, spoken } from '../support/screen.js';
import { freezeTime } from '../support/time.js';

// The gap is at the bottom left, with 7 (red) and 8 (blue) to its right.
const PICTURE = blocks('white white white', 'white white white', 'red blue white');
const SEVEN = { x: 1, y: 2 };
const EIGHT = { x: 2, y: 2 };

async function mountColored() {
  const puzzle = await mountWinnable('slide-puzzle', `image="${PICTURE}"`);
  await expectColor(puzzle, SEVEN, RED);
  return puzzle;
}

describe('<slide-puzzle> with a mouse', () => {
  it('slides a clicked tile, and takes the keys', async () => {
    const puzzle = await mountWinnable('slide-puzzle');
    await clickCell(puzzle, SEVEN);
    expect(puzzle.board).to.deep.include({ tiles: [1, 2, 3, 4, 5, 6, 7, 0, 8], moves: 1 });
    expect(boardHasFocus(puzzle)).to.be.true;
    await clickCell(puzzle, EIGHT);
    expect(details(puzzle, 'win')).to.have.length(1);
  });

  it('slides a whole run on one click', async () => {
    const puzzle = await mountWinnable('slide-puzzle');
    await clickCell(puzzle, { x: 0, y: 0 });
    expect(puzzle.board.tiles).to.eql([0, 2, 3, 1, 5, 6, 4, 7, 8]);
  });

  it('finds the tile on a board that is not square, right to its corner', async () => {
    const puzzle = await mount('slide-puzzle', 'size="4x2" tiles="1 2 3 4 0 5 6 7"');
    await clickCell(puzzle, { x: 2.45, y: 0.55 });
    expect(puzzle.board.tiles).to.eql([1, 2, 3, 4, 5, 6, 0, 7]);
  });

  it('ignores the gap, a tile that cannot move, and another button', async () => {
    const puzzle = await mountWinnable('slide-puzzle');
    await clickCell(puzzle, { x: 0, y: 2 });
    await clickCell(puzzle, { x: 1, y: 1 });
    await drag(puzzle, { x: 1, y: 1 }, { x: 0, y: 2 });
    rightClickCell(puzzle, SEVEN);
    expect(eventTypes(puzzle)).to.eql([]);
  });

  it('moves a run with the pointer, and counts it only on release', async () => {
    const puzzle = await mountColored();
    await holdCell(puzzle, EIGHT);
    await moveTo(puzzle, { x: 1.4, y: 2 });
    await expectColor(puzzle, { x: 0, y: 2 }, RED);
    await expectColor(puzzle, { x: 0.8, y: 2 }, RED);
    await expectColor(puzzle, { x: 1, y: 2 }, BLUE);
    expect(puzzle.board.moves).to.equal(0);
    await release();
    expect(details(puzzle, 'win')[0].moves).to.equal(2);
  });

  it('counts a tap that slips 30 px, any way', async () => {
    const puzzle = await mountWinnable('slide-puzzle');
    await drag(puzzle, SEVEN, { x: 1, y: 1.75 });
    expect(puzzle.board.moves).to.equal(1);
  });

  it('nudges a tapped tile that cannot move, and says so', async () => {
    const puzzle = await mountColored();
    const start = screenshot(puzzle);
    const time = freezeTime();
    await clickCell(puzzle, { x: 1, y: 1 });
    time.pass(30);
    await expectOtherLook(puzzle, start);
    expect(spoken(puzzle)).to.contain('Tile 5 cannot move.');
    time.pass(400);
    await expectLook(puzzle, start);
  });

  it('springs back after a short drag', async () => {
    const puzzle = await mountColored();
    const start = screenshot(puzzle);
    await holdCell(puzzle, SEVEN);
    await moveTo(puzzle, { x: 0.68, y: 2 });
    await expectColor(puzzle, { x: 0.3, y: 2 }, RED);
    await release();
    await expectLook(puzzle, start);
    expect(eventTypes(puzzle)).to.eql([]);
  });

  it('does not slide for a drag that comes back, or goes another way', async () => {
    const puzzle = await mountWinnable('slide-puzzle');
    await drag(puzzle, SEVEN, { x: 0, y: 2 }, SEVEN);
    await drag(puzzle, SEVEN, { x: 1, y: 0 });
    await drag(puzzle, SEVEN, EIGHT);
    expect(eventTypes(puzzle)).to.eql([]);
  });

  it('slides one cell, however far off the board the drag ends', async () => {
    const puzzle = await mountWinnable('slide-puzzle');
    await drag(puzzle, { x: 0, y: 1 }, { x: 0, y: 2 }, { x: 0, y: 4 });
    expect(puzzle.board).to.deep.include({ tiles: [1, 2, 3, 0, 5, 6, 4, 7, 8], moves: 1 });
  });

  it('lets go of a tile when the game changes under it', async () => {
    const puzzle = await mountWinnable('slide-puzzle');
    const start = screenshot(puzzle);
    await holdCell(puzzle, SEVEN);
    await moveTo(puzzle, { x: 0.2, y: 2 });
    puzzle.restart();
    await release();
    expect(puzzle.board.moves).to.equal(0);
    await expectLook(puzzle, start);
  });
});

describe('<slide-puzzle> with keys', () => {
  it("slides a tile in the arrow's direction", async () => {
    const puzzle = await mountWinnable('slide-puzzle', 'autofocus');
    await press('ArrowDown', 'ArrowLeft', 'ArrowUp', 'ArrowRight');
    expect(details(puzzle, 'gamemove').map(({ tile }) => tile)).to.eql([4, 5, 7, 4]);
  });

  it('reads any cell without a move, and slides the one being read', async () => {
    const puzzle = await mountWinnable('slide-puzzle', 'autofocus');
    await press('PageUp');
    await pressWith('Shift', 'ArrowRight');
    expect(currentCellName(puzzle)).to.equal('2');
    await press('Home');
    expect(eventTypes(puzzle)).to.eql([]);
    await press('Enter');
    expect(puzzle.board.moves).to.equal(2);
  });

  it('does nothing at an edge, and does not wrap to another row', async () => {
    const puzzle = await mountWinnable('slide-puzzle', 'autofocus');
    await press('ArrowUp', 'ArrowRight');
    expect(eventTypes(puzzle)).to.eql([]);
    await press('ArrowLeft', 'ArrowLeft');
    expect(details(puzzle, 'win')).to.have.length(1);
  });
});
