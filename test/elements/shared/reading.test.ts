import { expect } from '@open-wc/testing';
import { NEARLY_SOLVED, stonesOf } from '../support/games.js';
import { click, press, pressWith } from '../support/input.js';
import { eventTypes, mount } from '../support/page.js';
import { boardHasFocus, control, currentCellName, part, slider } from '../support/screen.js';

describe('reading a board', () => {
  it('visits the tiles of a puzzle and moves none', async () => {
    const puzzle = await mount('slide-puzzle', NEARLY_SOLVED);
    const read = [];
    puzzle.focus();
    for (const key of ['End', 'PageUp', 'Home']) {
      await press(key);
      read.push(currentCellName(puzzle));
    }
    for (const key of ['ArrowUp', 'ArrowDown', 'ArrowRight']) {
      await pressWith('Shift', key);
      read.push(currentCellName(puzzle));
    }
    await pressWith('Control', 'End');
    expect([...read, currentCellName(puzzle)]).to.eql(['8', '3', '1', '1', '4', '5', '8']);
    expect(eventTypes(puzzle)).to.eql([]);
    expect(part(puzzle, 'board').hasAttribute('aria-readonly')).to.be.false;
    await press('Enter');
    expect(puzzle.status).to.equal('over');
    expect(part(puzzle, 'board').getAttribute('aria-readonly')).to.equal('true');
  });

  it('keeps its place in a diagram while the arrows step', async () => {
    const diagram = await mount('gomoku-board', 'readonly size="15" position="h8 i8"');
    diagram.focus();
    await pressWith('Shift', 'ArrowRight');
    expect(currentCellName(diagram)).to.match(/^i8 White/);
    await press('ArrowLeft');
    expect(currentCellName(diagram)).to.equal('i8');
    expect(part(diagram, 'board').getAttribute('aria-readonly')).to.equal('true');
  });

  it("moves gomoku's own cursor", async () => {
    const gomoku = await mount('gomoku-board', 'rules="freestyle"');
    gomoku.focus();
    await press('Home', 'ArrowRight', 'Enter');
    expect(stonesOf(gomoku)).to.contain('b8');
  });
});

describe("after a control, the game's keys", () => {
  it('step a replay', async () => {
    const diagram = await mount('gomoku-board', 'readonly position="h8 i9 h9"');
    await click(diagram, 'First move');
    await press('ArrowRight');
    expect(slider(diagram).value).to.equal('1');
  });

  it('slide a tile, and go back to the board', async () => {
    const puzzle = await mount('slide-puzzle', NEARLY_SOLVED);
    control(puzzle, 'Hint').focus();
    await press('Enter', 'ArrowLeft');
    expect(puzzle.board.moves).to.equal(1);
    expect(boardHasFocus(puzzle)).to.be.true;
  });
});
