import { expect } from '@open-wc/testing';
import { stonesOf } from '../support/games.js';
import { click, press } from '../support/input.js';
import { mount, until } from '../support/page.js';
import { activate, part, textOf } from '../support/screen.js';

/** White leaves an open three alone with move 6, and black does not use it with move 7. */
const SLIPS = 'e5 e6 d5 d4 f5 i9 i1 g5';

const mountDiagram = () =>
  mount('gomoku-board', `size="9" rules="freestyle" readonly show-move="6" position="${SLIPS}"`);

describe('<gomoku-board> analysis', () => {
  it('shows the best moves, steps through a line, and leads to a turning point', async () => {
    const diagram = await mountDiagram();
    await click(diagram, 'Analysis');
    await until(() => /7\s+i1/.test(textOf(diagram, 'analysis')));
    expect(textOf(diagram, 'analysis')).to.match(/Black’s chances.*100%\s*[cg]5/);
    part(diagram, 'analysis').querySelector<HTMLElement>('li button')!.click();
    await press('ArrowRight', 'ArrowRight');
    expect(diagram.board.winner).to.equal('black');
    await activate(diagram, 'Back to the game');
    expect(stonesOf(diagram)).to.equal('e5 e6 d5 d4 f5 i9');
    await activate(diagram, '7 i1');
    await activate(diagram, 'Close the analysis');
    expect([stonesOf(diagram), part(diagram, 'analysis')]).to.eql(['e5 e6 d5 d4 f5 i9 i1', null]);
  });

  it('says to step back at the end of a game, and then shows the five', async () => {
    const position = 'c5 b5 d5 a1 e5 a3 f5 a9 g5';
    const diagram = await mount('gomoku-board', `size="9" readonly position="${position}"`);
    await click(diagram, 'Analysis');
    await until(() => textOf(diagram, 'analysis').includes('Step back'));
    await press('ArrowLeft');
    await until(() => /100%\s*g5/.test(textOf(diagram, 'analysis')));
    expect(textOf(diagram, 'analysis')).not.to.include('Step back');
  });

  it('resolves to the moves, or to null if the position changes first', async () => {
    const gomoku = await mount('gomoku-board', 'size="9" position="c5 b5 d5 a1 e5 a3 f5 a9"');
    expect(await gomoku.analysis()).to.eql([{ x: 6, y: 4, chance: 1, line: [{ x: 6, y: 4 }] }]);
    const dropped = gomoku.analysis();
    gomoku.place('i9');
    expect(await dropped).to.be.null;
  });
});
