import { expect } from '@open-wc/testing';
import { Gomoku, verify } from '../../../src/core/index.js';
import { freshProgress, writeRecord } from '../../../src/core/session/record.js';
import type { GomokuBoard } from '../../../src/entries/index.js';
import { mountWinnable, placeAll, pointOf, stonesOf } from '../support/games.js';
import { click, clickCell } from '../support/input.js';
import { add, addToPage, details, eventTypes, rendered, until } from '../support/page.js';
import {
  activate,
  choose,
  chosen,
  counter,
  isRinged,
  offered,
  spoken,
  textOf,
} from '../support/screen.js';

/** Black is to move, and has an open three on the fifth row. */
const OPEN_THREE = 'd5 a1 e5 a9 f5 i1';
/** Black is to move, and white needs only e1. */
const WHITE_FOUR = 'i9 a1 g9 b1 i7 c1 g7 d1';

const mountMatch = (attributes = '') =>
  mountWinnable('gomoku-board', `${attributes} rules="freestyle" opponent="white" seed="match"`);

const untilStones = (gomoku: GomokuBoard, count: number) =>
  until(() => gomoku.board.stones.length >= count);

/** Lasts longer than a reply that another board began to think of before it. */
async function replyOfAnother(): Promise<void> {
  const witness = await mountMatch();
  witness.place('e5');
  await untilStones(witness, 2);
}

describe('<gomoku-board> against the computer', () => {
  it('shows that it thinks, refuses moves meanwhile, replies and announces that', async () => {
    const gomoku = await mountMatch();
    gomoku.place('e5');
    expect(gomoku.place('a1')).to.be.false;
    await rendered();
    expect(textOf(gomoku, 'prompt')).to.contain('Thinking');
    await untilStones(gomoku, 2);
    expect(details(gomoku, 'gamemove')[1]).to.include({ moves: 2, ...gomoku.board.stones[1] });
    expect(gomoku.board.turn).to.equal('black');
    expect(spoken(gomoku)).to.equal(`White ${stonesOf(gomoku).split(' ')[1]}.`);
    expect(textOf(gomoku, 'prompt')).to.contain('Your move');
  });

  it('opens when it has the first move, which cannot be taken back', async () => {
    const gomoku = await mountMatch('opponent="black"');
    await untilStones(gomoku, 1);
    expect(eventTypes(gomoku)).to.eql(['gamestart', 'gamemove']);
    expect(gomoku.undo()).to.be.false;
  });

  for (const [attributes, color] of [
    [{ opponent: '' }, 'black'],
    [{ opponent: 'computer', first: 'black' }, 'white'],
    [{ opponent: '', position: 'e5 f6' }, 'white'],
    [{ opponent: 'computer', position: 'e5' }, 'black'],
  ] as const) {
    it(`moves second, as ${color}, under ${JSON.stringify(attributes)}`, async () => {
      const written = Object.entries(attributes).map(([name, value]) => `${name}="${value}"`);
      const gomoku = add('gomoku-board', `size="9" ${written.join(' ')}`);
      const given = gomoku.board.stones.length;
      expect(gomoku.place('a1')).to.be.true;
      await untilStones(gomoku, given + 2);
      const { settings } = verify(gomoku.save(), { game: 'gomoku-board', size: 9, ...attributes });
      expect(settings.opponent).to.equal(color);
      expect(await offered(gomoku)).not.to.include('Play as');
    });
  }

  it('still moves second after it has lost a casual round', async () => {
    const gomoku = add('gomoku-board', 'size="9" opponent');
    const won = new Gomoku({ size: 9, opponent: 'black', opening: 'a1 a2 b1 b2 c1 c2 d1 d2' });
    await gomoku.load(writeRecord(Gomoku, freshProgress(won)));
    gomoku.place('e1');
    expect(details(gomoku, 'gameover')[0].winner).to.equal('white');
    gomoku.restart();
    expect(verify(gomoku.save()).settings).to.include({ first: 'white', opponent: 'black' });
  });

  it('replies at every level, the same for the same seed', async () => {
    const levels = [1, 2, 3, 4, 5];
    const boards = [...levels, ...levels].map((level) =>
      add('gomoku-board', `size="6" width="200" opponent="black" seed="same" level="${level}"`),
    );
    for (const gomoku of boards) gomoku.place('a1');
    for (const gomoku of boards) await untilStones(gomoku, 2);
    expect(boards.slice(0, 5).map(stonesOf)).to.eql(boards.slice(5).map(stonesOf));
    for (const level of levels) {
      const expected = { game: 'gomoku-board', size: 6, opponent: 'black', seed: 'same', level };
      expect(verify(boards[level - 1].save(), expected).moves).to.equal(2);
    }
  });

  it('makes a record that a server accepts, after its own opening, a hint and an undo', async () => {
    const attributes = { size: '9', rules: 'renju', opponent: 'black', level: '2' };
    const gomoku = Object.assign(add('gomoku-board'), attributes);
    await untilStones(gomoku, 1);
    gomoku.place('a1');
    await untilStones(gomoku, 3);
    gomoku.undo();
    for (const stones of [3, 5]) {
      gomoku.place((await gomoku.hint())!);
      await untilStones(gomoku, stones);
    }
    const verdict = verify(gomoku.save(), { game: 'gomoku-board', ...attributes });
    expect(verdict).to.include({ moves: 5, assisted: true });
  });

  const INTERRUPTIONS: Record<string, [(gomoku: GomokuBoard) => unknown, stones: string]> = {
    undo: [(gomoku) => gomoku.undo(), ''],
    restart: [(gomoku) => gomoku.restart(), ''],
    load: [(gomoku) => gomoku.load('a1 b2'), 'a1 b2'],
    removal: [(gomoku) => gomoku.remove(), 'e5'],
    'a new size': [
      (gomoku) => {
        gomoku.size = 7;
      },
      '',
    ],
  };

  for (const [name, [interrupt, stones]] of Object.entries(INTERRUPTIONS)) {
    it(`stops thinking on ${name}`, async () => {
      const gomoku = await mountMatch();
      gomoku.place('e5');
      await interrupt(gomoku);
      await replyOfAnother();
      expect(stonesOf(gomoku)).to.equal(stones);
      if (gomoku.isConnected) expect(textOf(gomoku, 'prompt')).not.to.contain('Thinking');
    });
  }

  it('still replies after a move in the page, or a load that leaves it to move', async () => {
    const gomoku = await mountMatch();
    gomoku.place('e5');
    addToPage().append(gomoku);
    await untilStones(gomoku, 2);
    await gomoku.load('a1 b2 c3');
    await untilStones(gomoku, 4);
  });

  it('takes back the pair of moves', async () => {
    const gomoku = await mountMatch();
    gomoku.place('e5');
    await untilStones(gomoku, 2);
    const pair = stonesOf(gomoku);
    gomoku.place('a1');
    await untilStones(gomoku, 4);
    await click(gomoku, 'Undo');
    expect([stonesOf(gomoku), gomoku.board.turn]).to.eql([pair, 'black']);
  });

  it('wins without a win event or a prize, and then plays no more', async () => {
    const gomoku = await mountMatch(`position="${WHITE_FOUR}" win-text="Code MISO"`);
    gomoku.place('a9');
    await until(() => gomoku.status === 'over');
    await replyOfAnother();
    expect(eventTypes(gomoku)).to.eql(['gamestart', 'gamemove', 'gamemove', 'gameover']);
    expect(details(gomoku, 'gameover')[0]).to.include({ result: 'loss', winner: 'white' });
    expect(textOf(gomoku, 'prompt')).to.contain('The computer wins').and.not.contain('MISO');
  });

  it('is chosen in the menu, with a colour and a level', async () => {
    const gomoku = await mountWinnable('gomoku-board');
    expect(await chosen(gomoku, 'Play as')).to.equal('Two people');
    expect(await offered(gomoku)).not.to.include('Level');
    await choose(gomoku, 'Play as', 'Black v computer');
    expect(await chosen(gomoku, 'Level')).to.equal('Medium');
    await choose(gomoku, 'Level', 'Beginner');
    await untilStones(gomoku, 1);
    expect(verify(gomoku.save()).settings).to.include({ opponent: 'white', level: 1 });
    await choose(gomoku, 'Play as', 'Two people');
    placeAll(gomoku, 'a1 a2');
    expect(stonesOf(gomoku)).to.equal('e5 a1 a2');
  });
});

describe('<gomoku-board> for a lone reader', () => {
  it('offers the computer, and keeps the stones and the tally at another level', async () => {
    const gomoku = await mountWinnable('gomoku-board');
    placeAll(gomoku, 'a1 a2 b1 b2 c1 c2 d1 d2 e1');
    gomoku.restart();
    gomoku.place('e5');
    await activate(gomoku, 'Play the computer');
    await untilStones(gomoku, 2);
    const stones = stonesOf(gomoku);
    await choose(gomoku, 'Level', 'Beginner');
    expect(stonesOf(gomoku)).to.equal(stones);
    expect([counter(gomoku, 'You'), counter(gomoku, 'Computer')]).to.eql(['0', '1']);
  });
});

describe('<gomoku-board> hint', () => {
  it('marks and announces the move until one is made, and counts as help', async () => {
    const gomoku = await mountWinnable('gomoku-board', `position="${WHITE_FOUR}"`);
    const block = pointOf(gomoku, 'e1');
    await click(gomoku, 'Hint');
    await until(() => isRinged(gomoku, block));
    expect(spoken(gomoku)).to.contain('e1');
    expect(await gomoku.hint()).to.eql(block);
    expect(stonesOf(gomoku)).to.equal(WHITE_FOUR);
    expect(verify(gomoku.save()).assisted).to.be.true;
    gomoku.place('a9');
    await rendered();
    expect(isRinged(gomoku, block)).to.be.false;
  });

  it('resolves to null when a move comes first, and that is no help', async () => {
    const gomoku = await mountWinnable('gomoku-board');
    const hint = gomoku.hint();
    gomoku.place('a1');
    expect(await hint).to.be.null;
    expect(verify(gomoku.save()).assisted).to.be.false;
  });
});

describe('<gomoku-board> problem', () => {
  it('is won against the computer, and restart goes back to it', async () => {
    const gomoku = await mountMatch(`position="${OPEN_THREE}" win-text="Well seen"`);
    await clickCell(gomoku, pointOf(gomoku, 'g5'));
    await untilStones(gomoku, 8);
    await clickCell(gomoku, pointOf(gomoku, stonesOf(gomoku).includes('c5') ? 'h5' : 'c5'));
    expect(details(gomoku, 'win')).to.have.length(1);
    expect(verify(details(gomoku, 'win')[0].record)).to.include({ result: 'win', winner: 'black' });
    expect(textOf(gomoku, 'prompt')).to.contain('Well seen');
    gomoku.restart();
    expect([stonesOf(gomoku), gomoku.board.turn]).to.eql([OPEN_THREE, 'black']);
  });

  it('does not give away the solution that follows its set-up in the file', async () => {
    const gomoku = await mountMatch(
      'position="(;SZ[9]AB[de][ee][fe]AW[aa][ai][ia];B[ge]C[Right!])"',
    );
    expect([gomoku.board.stones.length, gomoku.board.turn]).to.eql([6, 'black']);
    expect(gomoku.shadowRoot!.textContent).not.to.contain('Right!');
  });
});
