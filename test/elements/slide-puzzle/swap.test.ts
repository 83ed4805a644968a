import { expect } from '@open-wc/testing';
import { clickCell, drag, holdCell, moveTo, press, release } from '../support/input.js';
import { details, mount, rendered } from '../support/page.js';
import { blocks } from '../support/pictures.js';
import { colorAt, distance, expectColor, expectFreshLook, RED } from '../support/pixels.js';
import { cellName, currentCellName, gridCells, isRinged, spoken } from '../support/screen.js';

const mountSwap = (attributes = '', tiles = '2 3 1 4') =>
  mount('slide-puzzle', `mode="swap" tiles="${tiles}" ${attributes}`);

const [FIRST, SECOND, THIRD] = [
  { x: 0, y: 0 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
];

describe('<slide-puzzle mode="swap">', () => {
  it('swaps by a drag and by two taps, and leaves nothing stale', async () => {
    const puzzle = await mountSwap();
    await drag(puzzle, FIRST, { x: 0.4, y: 0.7 }, SECOND);
    expect(details(puzzle, 'gamemove')[0]).to.include({ tile: 2, other: 3, x: 1, y: 0 });
    await expectFreshLook(puzzle);
    await clickCell(puzzle, FIRST);
    await clickCell(puzzle, THIRD);
    expect(details(puzzle, 'win')[0].moves).to.equal(2);
  });

  it('puts back a tile that is tapped twice, or pulled against the edge', async () => {
    const puzzle = await mountSwap();
    await clickCell(puzzle, FIRST);
    await clickCell(puzzle, FIRST);
    await drag(puzzle, SECOND, { x: 2.2, y: 0 });
    await clickCell(puzzle, THIRD);
    expect(puzzle.board.moves).to.equal(0);
  });

  it('is played by keys, and by a screen reader', async () => {
    const puzzle = await mountSwap('autofocus');
    await press('Enter', 'Escape', 'ArrowRight', ' ');
    expect(currentCellName(puzzle)).to.equal('Tile 3 picked up.');
    await press('ArrowLeft', 'Enter');
    expect(spoken(puzzle)).to.contain('Tiles 3 and 2 swapped.');
    expect(cellName(puzzle, SECOND)).to.equal('2, in place');
    for (const row of gridCells(puzzle)) row[0].click();
    expect(puzzle.status).to.equal('over');
  });

  it('hints at a tile and its home, undoes, and solves in pairs', async () => {
    const puzzle = await mountSwap();
    expect(await puzzle.hint()).to.equal(1);
    await rendered();
    expect([FIRST, SECOND, THIRD].map((at) => isRinged(puzzle, at))).to.eql([true, false, true]);
    expect([puzzle.slide(1), puzzle.swap(1, 1), puzzle.swap(3, 4)]).to.eql([false, false, true]);
    puzzle.undo();
    for (const [a, b] of await puzzle.solution()) puzzle.swap(a, b);
    expect(details(puzzle, 'win')[0]).to.include({ moves: 2, assisted: true });
    puzzle.restart();
    await puzzle.solve();
    expect(details(puzzle, 'gameover')[1]).to.include({ moves: 2, result: 'loss' });
  });

  it('shows no edge between tiles that belong together, and a ghost under a lifted one', async () => {
    const image = `image="${blocks('red')}" reference="ghost" style="--parlor-board: black"`;
    const puzzle = await mountSwap(image, '4 3 1 2');
    await expectColor(puzzle, THIRD, RED);
    await expectColor(puzzle, { x: 0.492, y: 1 }, RED, 20);
    expect(distance(colorAt(puzzle, { x: 0, y: 0.505 }), RED)).to.be.above(60);
    await holdCell(puzzle, FIRST);
    await moveTo(puzzle, SECOND);
    await expectColor(puzzle, FIRST, [115, 0, 0]);
    await release();
  });
});
