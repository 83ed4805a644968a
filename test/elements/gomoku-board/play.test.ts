import { expect } from '@open-wc/testing';
import type { GomokuBoard } from '../../../src/entries/index.js';
import {
  mountWinnable,
  mountWon,
  OPENER_WINS,
  placeAll,
  pointOf,
  sizeOf,
  stonesOf,
} from '../support/games.js';
import { click, clickCell } from '../support/input.js';
import { add, details, eventTypes, mount, rendered, warnings } from '../support/page.js';
import { colorAt, distance, expectColor } from '../support/pixels.js';
import {
  cellName,
  counter,
  gridCells,
  isDisabled,
  part,
  spoken,
  textOf,
} from '../support/screen.js';

/** On 5x5. */
const DRAWN_GAME = 'a1 c1 b1 d1 e1 a2 c2 b2 d2 e2 a3 c3 b3 d3 e3 a4 c4 b4 d4 e4 a5 c5 b5 d5 e5';

async function tally(gomoku: GomokuBoard): Promise<string> {
  await rendered();
  return `Black ${counter(gomoku, 'Black')}, White ${counter(gomoku, 'White')}`;
}

describe('<gomoku-board> place()', () => {
  it('takes a name or a cell, alternates the colours and reports each stone', () => {
    const gomoku = add('gomoku-board');
    expect(['a1', ' I19 ', { x: 3, y: 4 }].map((point) => gomoku.place(point))).to.eql([
      true,
      true,
      true,
    ]);
    const stones = [
      { x: 0, y: 18, color: 'white' },
      { x: 8, y: 0, color: 'black' },
      { x: 3, y: 4, color: 'white' },
    ];
    expect(gomoku.board).to.eql({
      columns: 19,
      rows: 19,
      stones,
      turn: 'black',
      choices: [],
      winner: null,
      forbidden: [],
      marks: [],
      comment: '',
      info: {},
    });
    expect(details(gomoku, 'gamemove')).to.eql(
      stones.map((stone, index) => ({ game: 'gomoku-board', moves: index + 1, ...stone })),
    );
  });

  it('returns false for a taken point, or for no point of the board', () => {
    const gomoku = add('gomoku-board', 'size="9"');
    gomoku.place('e5');
    const cells = [{ x: 9, y: 0 }, { x: -1, y: 1 }, { x: 0.5, y: 0 }, {}, null];
    for (const point of ['e5', 'j1', 'a10', 'a0', '', 'centre', ...cells]) {
      expect(gomoku.place(point as string), JSON.stringify(point)).to.be.false;
    }
    expect(stonesOf(gomoku)).to.equal('e5');
  });

  for (const line of ['e9 f9 g9 h9 i9', 'a1 a2 a3 a4 a5', 'e5 f6 g7 h8 i9', 'e5 f4 g3 h2 i1']) {
    it(`wins with ${line}, and takes no more stones`, async () => {
      const gomoku = add('gomoku-board', 'size="9"');
      const names = line.split(' ');
      placeAll(
        gomoku,
        names.map((name, index) => (index ? `c${2 * index} ${name}` : name)).join(' '),
      );
      const [detail] = details(gomoku, 'win');
      expect(detail).to.include({ winner: 'white', moves: 9 });
      expect(detail.line).to.have.deep.members(names.map((name) => pointOf(gomoku, name)));
      expect(gomoku.board.winner).to.equal('white');
      expect(gomoku.place('b9')).to.be.false;
      await rendered();
      expect(textOf(gomoku, 'prompt')).to.contain('White wins!');
    });
  }

  it('ends in a draw on a full board', async () => {
    const gomoku = add('gomoku-board', 'size="5" win-text="Code MISO"');
    placeAll(gomoku, DRAWN_GAME);
    expect(details(gomoku, 'gameover')[0]).to.deep.include({
      result: 'draw',
      winner: null,
      line: [],
    });
    expect(eventTypes(gomoku)).not.to.include('win');
    expect(await tally(gomoku)).to.equal('Black 0, White 0');
    expect(textOf(gomoku, 'prompt')).to.contain('A draw').and.not.contain('MISO');
  });
});

describe('<gomoku-board win-code>', () => {
  it('warns its author only where two people play', async () => {
    await mount('gomoku-board', 'win-code="X" opponent="black"');
    expect(warnings).to.eql([]);
    await mount('gomoku-board', 'win-code="X"');
    expect(warnings.join()).to.contain('win-code without an opponent');
  });
});

describe('<gomoku-board> rounds', () => {
  it('are opened by white, then by the loser, and are tallied', async () => {
    const gomoku = await mountWon('gomoku-board');
    expect(await tally(gomoku)).to.equal('Black 0, White 1');
    await click(gomoku, 'Next round');
    expect(gomoku.board).to.deep.include({ stones: [], turn: 'black', winner: null });
    expect(textOf(gomoku, 'prompt')).to.contain('Black to move');
    placeAll(gomoku, `i9 ${OPENER_WINS}`);
    gomoku.restart();
    expect(gomoku.board.turn).to.equal('black');
    placeAll(gomoku, OPENER_WINS);
    gomoku.restart();
    expect(gomoku.board.turn).to.equal('white');
    expect(await tally(gomoku)).to.equal('Black 1, White 2');
  });

  it('keep their opener and tally when one is given up', async () => {
    const gomoku = await mountWon('gomoku-board');
    gomoku.restart();
    gomoku.place('e5');
    gomoku.restart();
    expect(gomoku.board.turn).to.equal('black');
    expect(await tally(gomoku)).to.equal('Black 0, White 1');
  });

  for (const [attributes, opener] of [
    ['first="white"', 'white'],
    ['first="black"', 'black'],
    ['rules="freestyle"', 'black'],
  ]) {
    it(`are all opened by ${opener} with ${attributes}`, async () => {
      const gomoku = await mountWon('gomoku-board', attributes);
      expect(gomoku.board.winner).to.equal(opener);
      gomoku.restart();
      expect(gomoku.board.turn).to.equal(opener);
    });
  }

  it('begin afresh with new settings', async () => {
    const gomoku = await mountWon('gomoku-board');
    gomoku.restart();
    placeAll(gomoku, `i9 ${OPENER_WINS}`);
    gomoku.size = 11;
    gomoku.restart();
    expect(gomoku.board.turn).to.equal('white');
    expect(await tally(gomoku)).to.equal('Black 0, White 0');
  });

  it('are not counted again when a saved win is opened', async () => {
    const gomoku = await mountWon('gomoku-board');
    await gomoku.load(gomoku.save());
    expect(await tally(gomoku)).to.equal('Black 0, White 1');
  });
});

describe('<gomoku-board> undo', () => {
  it('takes back one stone at a time', async () => {
    const gomoku = await mountWinnable('gomoku-board');
    expect(gomoku.undo()).to.be.false;
    expect(isDisabled(gomoku, 'Undo')).to.be.true;
    placeAll(gomoku, 'e5 f6');
    await click(gomoku, 'Undo');
    expect([stonesOf(gomoku), gomoku.board.turn]).to.eql(['e5', 'black']);
    expect([gomoku.undo(), gomoku.undo()]).to.eql([true, false]);
  });

  it('reopens a won game, whose round and win then count once', async () => {
    const gomoku = await mountWon('gomoku-board');
    expect(gomoku.undo()).to.be.true;
    expect([gomoku.status, gomoku.board.winner]).to.eql(['playing', null]);
    expect(await tally(gomoku)).to.equal('Black 0, White 0');
    gomoku.place('e1');
    expect(await tally(gomoku)).to.equal('Black 0, White 1');
    expect(details(gomoku, 'win')).to.have.length(1);
    expect(details(gomoku, 'gameover').map(({ assisted }) => assisted)).to.eql([false, true]);
  });
});

describe('<gomoku-board> rules', () => {
  const SIX = 'a1 a3 b1 c3 c1 e3 e1 g3 f1 i3 d1';
  const DOUBLE_THREE_AT_E5 = 'c5 a1 d5 c1 e6 e1 e7 g1';

  for (const rules of ['freestyle', 'standard', 'renju']) {
    it(`${rules} is on 15x15, and black opens`, () => {
      const gomoku = add('gomoku-board', `rules="${rules}"`);
      expect([sizeOf(gomoku), gomoku.board.turn]).to.eql(['15x15', 'black']);
    });
  }

  it('let six win, except under standard', () => {
    const winners = ['casual', 'freestyle', 'standard'].map((rules) => {
      const gomoku = add('gomoku-board', `size="9" rules="${rules}"`);
      placeAll(gomoku, SIX);
      return gomoku.board.winner;
    });
    expect(winners).to.eql(['white', 'black', null]);
  });

  it("mark black's forbidden points under renju, refuse them and say why", async () => {
    const gomoku = await mountWinnable('gomoku-board', 'rules="renju"');
    const point = pointOf(gomoku, 'e5');
    const beside = { x: point.x + 0.25, y: point.y + 0.1 };
    const wood = colorAt(gomoku, beside);
    placeAll(gomoku, DOUBLE_THREE_AT_E5);
    expect(gomoku.board.forbidden).to.eql([point]);
    await clickCell(gomoku, point);
    expect(stonesOf(gomoku)).to.equal(DOUBLE_THREE_AT_E5);
    expect(cellName(gomoku, point)).to.equal('e5 forbidden');
    expect(distance(colorAt(gomoku, beside), wood)).to.be.above(50);
    expect(textOf(gomoku, 'prompt')).to.contain('double three');
    expect(spoken(gomoku)).to.contain('double three');
    gomoku.place('i9');
    expect(gomoku.board.forbidden).to.eql([]);
    await expectColor(gomoku, beside, wood, 2);
    expect(gomoku.place(point)).to.be.true;
  });

  it('forbid nothing under freestyle', () => {
    const gomoku = add('gomoku-board', 'rules="freestyle"');
    placeAll(gomoku, DOUBLE_THREE_AT_E5);
    expect(gomoku.board.forbidden).to.eql([]);
    expect(gomoku.place('e5')).to.be.true;
  });
});

describe('<gomoku-board> for a screen reader', () => {
  it('is a grid of named points, which can be activated', async () => {
    const gomoku = await mount('gomoku-board', 'size="10x5"');
    expect(part(gomoku, 'board').getAttribute('role')).to.equal('grid');
    expect(gridCells(gomoku).map(({ length }) => length)).to.eql([10, 10, 10, 10, 10]);
    expect(cellName(gomoku, { x: 8, y: 0 })).to.equal('i5');
    gridCells(gomoku)[0][8].click();
    await rendered();
    expect(cellName(gomoku, { x: 8, y: 0 })).to.equal('i5 White');
    expect(spoken(gomoku)).to.equal('White i5.');
    gridCells(gomoku)[0][8].click();
    await rendered();
    expect(spoken(gomoku)).to.equal('Taken.');
  });

  it('announces the winning stone and the winner', async () => {
    expect(spoken(await mountWon('gomoku-board'))).to.match(/White e1.*White wins/);
  });
});
