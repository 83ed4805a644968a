import { expect } from '@open-wc/testing';
import type { GomokuBoard } from '../../../src/entries/index.js';
import { placeAll, pointOf, stonesOf } from '../support/games.js';
import { click, press } from '../support/input.js';
import { mount, rendered, until } from '../support/page.js';
import { expectFreshLook } from '../support/pixels.js';
import {
  activate,
  cellName,
  gridCells,
  hasControl,
  offered,
  part,
  spoken,
  textOf,
} from '../support/screen.js';

/** White leaves an open three alone with move 6, and black does not use it with move 7. */
const SLIPS = 'd5 a9 e5 a7 f5 i9 i1 g5';
/** The same slips, in a game that black goes on to win. */
const WON = 'd5 a9 e5 a7 f5 i9 i1 c9 g5 h5 c5';

const mountBoard = (attributes: string) =>
  mount('gomoku-board', `${attributes} size="9" rules="freestyle" width="360"`);
const mountDiagram = (attributes = '') => mountBoard(`${attributes} readonly position="${SLIPS}"`);

const markedMoves = (gomoku: GomokuBoard) =>
  [...part(gomoku, 'moves').querySelectorAll('[data-verdict=wrong]')].map(({ textContent }) =>
    textContent!.trim(),
  );
const brief = (findings) => findings.map(({ move, kind }) => `${move} ${kind}`);
const FINDINGS = ['6 losing-move', '7 missed-win'];

describe('<gomoku-board> review on a diagram', () => {
  it('tells and marks each finding, steps through its line, and gives the diagram back', async () => {
    const diagram = await mountDiagram('show-move="2"');
    await click(diagram, 'Review the game');
    await until(() => textOf(diagram, 'review').includes('Turning points: 2'));
    expect(textOf(diagram, 'review')).to.match(
      /6 White’s i9 lets Black force a win.*7 Black played i1, but [cg]5 wins by force/,
    );
    expect(markedMoves(diagram)).to.eql(['i9', 'i1']);
    expect(spoken(diagram)).to.match(/^White i9\. White’s i9 lets/);
    await click(diagram, 'Show the win');
    await press('ArrowRight', 'ArrowRight');
    expect([diagram.board.stones.length, diagram.board.winner]).to.eql([9, 'black']);
    await activate(diagram, 'Close the review');
    expect([stonesOf(diagram), part(diagram, 'review')]).to.eql(['d5 a9', null]);
  });

  it('resolves to findings whose lines can be played to the five', async () => {
    const findings = (await (await mountDiagram()).review())!;
    expect(brief(findings)).to.eql(FINDINGS);
    for (const finding of findings) {
      expect(finding).to.have.keys('move', 'kind', 'line');
      const gomoku = await mountBoard('position="d5 a9 e5 a7 f5 i9"');
      for (const point of finding.line) gomoku.place(point);
      expect(gomoku.board.winner).to.equal('black');
    }
  });

  it('shows its progress, and can be stopped', async () => {
    const diagram = await mountDiagram();
    const review = diagram.review();
    await diagram.updateComplete;
    expect(part(diagram, 'review').querySelector('progress')).to.exist;
    part(diagram, 'review').querySelector('button')!.click();
    expect(await review).to.be.null;
    expect(textOf(diagram, 'review')).to.equal('Stopped after move 0 of 8.');
    expect(stonesOf(diagram)).to.equal(SLIPS);
  });

  it('ends when the game changes', async () => {
    const diagram = await mountDiagram();
    const review = diagram.review();
    diagram.position = 'a1 b2';
    expect(await review).to.be.null;
    expect([stonesOf(diagram), part(diagram, 'review')]).to.eql(['a1 b2', null]);
  });

  it('says so when it finds nothing', async () => {
    const diagram = await mountDiagram('position="e5 f6"');
    expect(await diagram.review()).to.eql([]);
    await rendered();
    expect(textOf(diagram, 'review')).to.equal('No missed win or losing move was found.');
  });

  it('reviews a file that plays on after the five', async () => {
    const moves = 'de aa ee ac fe ia ii ca ge he ce ai'.split(' ');
    const nodes = moves.map((point, index) => `;${'BW'[index % 2]}[${point}]`).join('');
    const diagram = await mountDiagram(`position="(;SZ[9]${nodes})"`);
    expect(brief(await diagram.review())).to.include('6 losing-move');
  });

  it('widens a view to its lines, and leaves the saved file as it is', async () => {
    const diagram = await mountDiagram('view="d4:f6"');
    const file = diagram.save('sgf');
    await diagram.review();
    await rendered();
    expect(gridCells(diagram)[0].length).to.be.at.least(7);
    expect(diagram.save('sgf')).to.equal(file);
  });
});

describe('<gomoku-board> review of a game', () => {
  it('is offered at the end, names its points on the board, and goes with the game', async () => {
    const gomoku = await mountBoard('');
    placeAll(gomoku, 'd5 a9 e5 a7 f5 i9 i1 c9 g5 h5');
    expect(await offered(gomoku)).not.to.include('Review the game');
    gomoku.place('c5');
    await activate(gomoku, 'Review the game');
    await until(() => hasControl(gomoku, 'Show the win'));
    expect(markedMoves(gomoku)).to.include('i9');
    expect(cellName(gomoku, pointOf(gomoku, 'i9'))).to.equal('i9 White 6');
    await activate(gomoku, 'Close the review');
    expect([stonesOf(gomoku), gomoku.status]).to.eql([WON, 'over']);
    await gomoku.review();
    gomoku.restart();
    await rendered();
    expect([stonesOf(gomoku), part(gomoku, 'review')]).to.eql(['', null]);
    await expectFreshLook(gomoku);
  });

  it('shows nothing during play, and ends at the next move', async () => {
    const gomoku = await mountBoard(`position="${SLIPS}"`);
    expect(brief(await gomoku.review())).to.eql(FINDINGS);
    const review = gomoku.review();
    gomoku.place('a1');
    expect([await review, part(gomoku, 'review')]).to.eql([null, null]);
  });

  it('does not give away a position that has a prize, unless the author asks', async () => {
    const isOffered = async (attributes: string) =>
      (await offered(await mountBoard(`${attributes} position="${WON}"`))).includes(
        'Review the game',
      );
    expect(await isOffered('')).to.be.true;
    expect(await isOffered('win-text="Cake"')).to.be.false;
    expect(await isOffered('win-text="Cake" controls="review"')).to.be.true;
  });
});

describe('<gomoku-board> forcedWin()', () => {
  it('is for the position on show, and null once that changes', async () => {
    const diagram = await mountDiagram('show-move="6"');
    expect(await diagram.forcedWin()).to.have.length(3);
    const search = diagram.forcedWin();
    part(diagram, 'replay').querySelector('button')!.click();
    expect([await search, await diagram.forcedWin()]).to.eql([null, null]);
  });
});
