import { expect } from '@open-wc/testing';
import { mountWinnable, OPENER_WINS, pointOf, stonesOf } from '../support/games.js';
import {
  clickCell,
  drag,
  holdCell,
  moveTo,
  press,
  release,
  rightClickCell,
} from '../support/input.js';
import { details, eventTypes, eventually, mount } from '../support/page.js';
import { colorAt, expectLook, screenshot } from '../support/pixels.js';
import { cellName, currentCellName, isRinged } from '../support/screen.js';

const CENTRE = { x: 4, y: 4 };

describe('<gomoku-board> with a mouse', () => {
  it('plays a game to its win', async () => {
    const gomoku = await mountWinnable('gomoku-board');
    for (const name of `${OPENER_WINS} e2`.split(' '))
      await clickCell(gomoku, pointOf(gomoku, name));
    expect(stonesOf(gomoku)).to.equal(OPENER_WINS);
    expect(details(gomoku, 'win')).to.have.length(1);
  });

  it('plays the nearest point, in every corner, with coordinates too', async () => {
    const gomoku = await mount('gomoku-board', 'size="12x7" coordinates');
    for (const [x, y] of [
      [-0.3, -0.3],
      [10.6, 0.4],
      [0.4, 5.6],
      [11.3, 6.3],
    ]) {
      await clickCell(gomoku, { x, y });
    }
    expect(stonesOf(gomoku)).to.equal('a7 l7 a1 l1');
  });

  it('shows the stone to be played under the pointer, and takes it away again', async () => {
    const gomoku = await mountWinnable('gomoku-board', 'first="black"');
    const empty = screenshot(gomoku);
    const red = () => colorAt(gomoku, { x: 4.2, y: 4.2 })[0];
    const wood = red();
    await moveTo(gomoku, { x: 3, y: 3 });
    await moveTo(gomoku, CENTRE);
    await eventually(() => expect(red()).to.be.below(wood - 50));
    expect(cellName(gomoku, CENTRE)).to.equal('e5');
    await moveTo(gomoku, { x: 12, y: 4 });
    await expectLook(gomoku, empty);
    expect(eventTypes(gomoku)).to.eql([]);
  });

  it('lands the stone on release, where the pointer is then', async () => {
    const gomoku = await mountWinnable('gomoku-board');
    await holdCell(gomoku, CENTRE);
    await moveTo(gomoku, { x: 6, y: 4 });
    expect(stonesOf(gomoku)).to.equal('');
    await release();
    expect(stonesOf(gomoku)).to.equal('g5');
  });

  it('places nothing for a press that leaves the board, or began outside it', async () => {
    const gomoku = await mountWinnable('gomoku-board');
    await drag(gomoku, CENTRE, { x: 12, y: 4 });
    await drag(gomoku, { x: 12, y: 4 }, CENTRE);
    expect(stonesOf(gomoku)).to.equal('');
  });

  it('ignores a click on a stone, and another button', async () => {
    const gomoku = await mountWinnable('gomoku-board');
    await clickCell(gomoku, CENTRE);
    await clickCell(gomoku, CENTRE);
    rightClickCell(gomoku, { x: 1, y: 1 });
    expect([stonesOf(gomoku), gomoku.board.turn]).to.eql(['e5', 'black']);
  });
});

describe('<gomoku-board> with keys', () => {
  it('moves a visible cursor from the centre, and places with Enter or Space', async () => {
    const gomoku = await mountWinnable('gomoku-board', 'autofocus');
    expect(currentCellName(gomoku)).to.equal('e5');
    await press('ArrowUp', 'ArrowRight');
    expect(currentCellName(gomoku)).to.equal('f6');
    expect([isRinged(gomoku, pointOf(gomoku, 'f6')), isRinged(gomoku, CENTRE)]).to.eql([
      true,
      false,
    ]);
    await press('Enter', 'ArrowDown', ' ', 'ArrowLeft', 'Enter', 'Enter');
    expect(stonesOf(gomoku)).to.equal('f6 f5 e5');
  });

  it('keeps the cursor on the board, also when that shrinks', async () => {
    const gomoku = await mount('gomoku-board', 'size="7" autofocus');
    await press(...Array(4).fill('ArrowRight'), ...Array(4).fill('ArrowDown'), 'Enter');
    expect(stonesOf(gomoku)).to.equal('g1');
    gomoku.size = 5;
    await press('Enter');
    expect(stonesOf(gomoku)).to.equal('c3');
  });

  it('goes on from the point that was clicked', async () => {
    const gomoku = await mountWinnable('gomoku-board');
    await clickCell(gomoku, pointOf(gomoku, 'b2'));
    await press('ArrowUp', 'Enter');
    expect(stonesOf(gomoku)).to.equal('b2 b3');
  });
});
