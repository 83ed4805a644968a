import { expect } from '@open-wc/testing';
import { COMMENTED_GAME } from '../support/files.js';
import { OPENER_WINS, pointOf, stonesOf } from '../support/games.js';
import { click, clickCell, press, pressWith } from '../support/input.js';
import { eventTypes, mount, rendered, until } from '../support/page.js';
import { urlOf } from '../support/pictures.js';
import { expectFreshLook, expectOtherLook, screenshot } from '../support/pixels.js';
import {
  activate,
  choose,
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

  it('picks a variation on the board, by pointer and by key', async () => {
    const diagram = await mountDiagram('show-move="1"');
    await clickCell(diagram, pointOf(diagram, 'd4'));
    expect(diagram.board.comment).to.equal('A side line.');
    await press('ArrowLeft');
    for (const key of ['Up', 'Up', 'Right', 'Right']) await pressWith('Shift', `Arrow${key}`);
    await press('Enter');
    expect(stonesOf(diagram)).to.equal('e5 f6');
  });

  it('lets the reader explore a part of the board, and go back to the game', async () => {
    const diagram = await mountDiagram('explore show-move="2" view="c3:h7" marks="square:e5"');
    const { width, height } = part(diagram, 'board').getBoundingClientRect();
    expect(width / height).to.be.closeTo(6 / 5, 0.01);
    expect(cellName(diagram, { x: 2, y: 2 })).to.equal('e5 Black square');
    expect([diagram.place('e5'), diagram.place('g7')]).to.eql([false, true]);
    expect(stonesOf(diagram)).to.equal('e5 f6 g7');
    await activate(diagram, 'Back to the game');
    expect([stonesOf(diagram), ...eventTypes(diagram)]).to.eql(['e5 f6']);
  });

  it('names the players, and offers the other games of its file', async () => {
    const games = '(;SZ[9]PB[Ann]PW[Bo]RE[W+R];B[aa])(;SZ[9]EV[Final];B[bb])';
    const diagram = await mountDiagram(`game="2" position="${games}"`);
    expect([stonesOf(diagram), diagram.board.info]).to.eql(['b8', { event: 'Final' }]);
    await choose(diagram, 'Game', 'Game 1 of 2 · Ann – Bo');
    expect([stonesOf(diagram), textOf(diagram, 'info')]).to.eql(['a9', 'White won']);
    await diagram.load('(;SZ[9];B[cc])(;SZ[9];B[dd])');
    diagram.game = 1;
    expect(stonesOf(diagram)).to.equal('c7');
  });

  it('has no box for comments when the file has none', async () => {
    expect(isVisible(part(await mountDiagram('position="h8 i9"'), 'comment'))).to.be.false;
  });

  it('comes from src too, in GBK', async () => {
    const file = new Blob(['(;SZ[9];B[ee]C[', Uint8Array.of(0xcc, 0xec, 0xd4, 0xaa), '];W[ff])']);
    const diagram = await mount(
      'gomoku-board',
      `readonly show-move="1" encoding="gbk" src="${urlOf(file)}"`,
    );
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
