import { expect } from '@open-wc/testing';
import { COMMENTED_GAME } from '../support/files.js';
import { OPENER_WINS, pointOf, stonesOf } from '../support/games.js';
import { click, clickCell, press } from '../support/input.js';
import { eventTypes, mount, rendered, until } from '../support/page.js';
import { urlOf } from '../support/pictures.js';
import { expectFreshLook, expectOtherLook, screenshot } from '../support/pixels.js';
import {
  activate,
  cellName,
  hasControl,
  isVisible,
  offered,
  part,
  slider,
  spoken,
  textOf,
} from '../support/screen.js';

const MAIN_LINE = 'e5 f6 e4 e3';

const mountDiagram = (attributes = '') =>
  mount('gomoku-board', `${attributes} readonly width="360" position="${COMMENTED_GAME}"`);

describe('<gomoku-board readonly>', () => {
  it('opens at the end, and takes no moves', async () => {
    const diagram = await mountDiagram();
    await clickCell(diagram, { x: 0, y: 0 });
    await press('Enter');
    expect([diagram.place('a1'), diagram.undo(), await diagram.hint()]).to.eql([
      false,
      false,
      null,
    ]);
    expect(stonesOf(diagram)).to.equal(MAIN_LINE);
    expect(eventTypes(diagram)).to.eql([]);
    expect((await offered(diagram)).join()).not.to.match(/New game|Open|Hint|Undo|Play as|Level/);
  });

  it('opens at show-move', async () => {
    const diagram = await mountDiagram('show-move="2"');
    expect([stonesOf(diagram), slider(diagram).value]).to.eql(['e5 f6', '2']);
    diagram.showMove = 0;
    expect(stonesOf(diagram)).to.equal('');
    diagram.showMove = 99;
    expect(stonesOf(diagram)).to.equal(MAIN_LINE);
  });

  it('steps by keyboard, announcing each move with its comment', async () => {
    const diagram = await mountDiagram('show-move="0" autofocus');
    await press('ArrowRight');
    expect(spoken(diagram)).to.equal('Black e5. The centre.');
    await press('ArrowDown', 'ArrowLeft');
    expect(stonesOf(diagram)).to.equal('e5 f6 e4');
  });

  it('steps through a won game without an event or a running clock', async () => {
    const diagram = await mountDiagram(`position="${OPENER_WINS}" win-text="Code MISO"`);
    await activate(diagram, 'Back');
    expect(diagram.board.winner).to.be.null;
    await activate(diagram, 'Forward');
    expect(diagram.board.winner).to.equal('black');
    expect([diagram.elapsed, ...eventTypes(diagram)]).to.eql([0]);
  });

  it('shows numbers and coordinates, unless they are turned off', async () => {
    const diagram = await mountDiagram();
    expect(cellName(diagram, pointOf(diagram, 'e4'))).to.equal('e4 Black 3');
    for (const name of ['numbers', 'coordinates']) {
      const look = screenshot(diagram);
      diagram.setAttribute(name, 'off');
      await expectOtherLook(diagram, look);
    }
  });

  it('keeps its move when its look changes', async () => {
    const diagram = await mountDiagram();
    await activate(diagram, 'Back');
    Object.assign(diagram, { width: 300, numbers: false, lang: 'zh' });
    await rendered();
    expect(stonesOf(diagram)).to.equal('e5 f6 e4');
  });

  it('shows each comment with its move, as text, without changing its height', async () => {
    const diagram = await mountDiagram('show-move="0"');
    const { offsetHeight } = diagram;
    for (const comment of [
      /^Before play\.$/,
      /The centre\.$/,
      /^Main <b>line<\/b>\.$/,
      /^$/,
      /^The end\.$/,
    ]) {
      expect(textOf(diagram, 'comment')).to.match(comment);
      expect(diagram.offsetHeight).to.equal(offsetHeight);
      await activate(diagram, 'Forward');
    }
  });

  it('shows a label with its move alone', async () => {
    const diagram = await mountDiagram('show-move="1"');
    const unlabelled = await mountDiagram('position="(;SZ[9];B[ee])"');
    await expectOtherLook(diagram, screenshot(unlabelled));
    expect(cellName(diagram, pointOf(diagram, 'c7'))).to.equal('c7 A');
    await activate(diagram, 'Forward');
    expect(cellName(diagram, pointOf(diagram, 'c7'))).to.equal('c7');
    diagram.removeAttribute('show-move');
    await activate(diagram, 'First move');
    await activate(diagram, 'Last move');
    await expectFreshLook(diagram);
  });

  it('steps into a variation, and back into the main line', async () => {
    const diagram = await mountDiagram('show-move="1"');
    await click(diagram, 'd4');
    expect(stonesOf(diagram)).to.equal('e5 d4');
    expect(textOf(diagram, 'comment')).to.equal('A side line.');
    await activate(diagram, 'Last move');
    expect(stonesOf(diagram)).to.equal('e5 d4 c3');
    await activate(diagram, 'Main line');
    expect([stonesOf(diagram), hasControl(diagram, 'Main line')]).to.eql(['e5', false]);
    await activate(diagram, 'Last move');
    expect(stonesOf(diagram)).to.equal(MAIN_LINE);
  });

  it('has no box for comments when the file has none', async () => {
    expect(isVisible(part(await mountDiagram('position="h8 i9"'), 'comment'))).to.be.false;
  });

  it('comes from src too, in GBK', async () => {
    const file = new Blob(['(;SZ[9];B[ee]C[', Uint8Array.of(0xcc, 0xec, 0xd4, 0xaa), '];W[ff])']);
    const diagram = await mount('gomoku-board', `readonly show-move="1" src="${urlOf(file)}"`);
    await until(() => textOf(diagram, 'comment'));
    expect([stonesOf(diagram), textOf(diagram, 'comment')]).to.eql(['e5', '天元']);
  });

  it('stays a diagram after a load', async () => {
    const diagram = await mountDiagram();
    await diagram.load('a1 b2 c3');
    await activate(diagram, 'Back');
    expect(stonesOf(diagram)).to.equal('a1 b2');
    expect(diagram.place('e5')).to.be.false;
  });

  it('becomes a game when readonly is removed', async () => {
    const diagram = await mountDiagram();
    diagram.readonly = false;
    expect(diagram.place('a1')).to.be.true;
    await rendered();
    expect(isVisible(part(diagram, 'replay'))).to.be.false;
  });
});
