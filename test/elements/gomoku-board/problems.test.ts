import { expect } from '@open-wc/testing';
import { verify } from '../../../src/core/index.js';
import type { GomokuBoard } from '../../../src/entries/index.js';
import { pointOf, stonesOf } from '../support/games.js';
import { click, clickCell, press } from '../support/input.js';
import {
  addToPage,
  afterTest,
  details,
  eventTypes,
  mount,
  rejection,
  rendered,
  until,
  warnings,
} from '../support/page.js';
import { urlOf } from '../support/pictures.js';
import {
  activate,
  boardHasFocus,
  control,
  gridCells,
  hasControl,
  isRinged,
  offered,
  spoken,
  textOf,
} from '../support/screen.js';
import { freezeTime } from '../support/time.js';

/** Black has d5 e5 f5, and wins with c5 or g5. */
const sgf = (rest = '') => `(;SZ[9]AB[de][ee][fe]AW[aa][ca][ii]PL[B]${rest})`;
const GIVEN = 6;
const BARE = sgf();
const ONE_MOVE = sgf(';B[ge]');
const AUTHORED = sgf(
  'C[Finish it.](;B[ge]C[Open four.];W[he]C[Too late.];B[ce]C[Five.])(;B[he]BM[1]C[A gap.];W[ge]C[Filled.])',
);

const tries = new WeakMap<GomokuBoard, string[]>();

async function pose(position: string, attributes = '') {
  const gomoku = await mount(
    'gomoku-board',
    `${attributes} problem width="300" position="${position}"`,
  );
  tries.set(gomoku, []);
  gomoku.addEventListener('problemend', ({ detail: { index, solved } }) =>
    tries.get(gomoku)!.push(`${index} ${solved ? 'solved' : 'failed'}`),
  );
  return gomoku;
}

const played = (gomoku: GomokuBoard) => stonesOf(gomoku).split(' ').slice(GIVEN).join(' ');
const shows = (gomoku: GomokuBoard, text: string) =>
  until(() => textOf(gomoku, 'frame').includes(text));
const endEvents = (gomoku: GomokuBoard) =>
  eventTypes(gomoku).filter((type) => type === 'win' || type === 'gameover');

/** Holds back the replies. Returns a wait for a text, during which they come. */
function holdReplies(gomoku: GomokuBoard) {
  const time = freezeTime();
  return (text: string) =>
    until(() => {
      time.pass(500);
      return textOf(gomoku, 'frame').includes(text);
    });
}

async function solve(gomoku: GomokuBoard) {
  gomoku.place('g5');
  await shows(gomoku, 'Right. Solved!');
}

describe('<gomoku-board problem> with the author’s answer', () => {
  it('sets the task, replies with the author’s moves and comments, and is won', async () => {
    const gomoku = await pose(AUTHORED, 'win-code="FIVE"');
    expect(textOf(gomoku, 'prompt')).to.contain('Black to play');
    expect(textOf(gomoku, 'comment')).to.equal('Finish it.');
    expect(gomoku.shadowRoot!.textContent).not.to.match(/Open four|A gap|FIVE/);
    const repliesUntil = holdReplies(gomoku);
    await clickCell(gomoku, pointOf(gomoku, 'g5'));
    expect(gomoku.place('c5')).to.be.false;
    await repliesUntil('Right so far');
    expect([played(gomoku), textOf(gomoku, 'comment')]).to.eql(['g5 h5', 'Open four. Too late.']);
    await clickCell(gomoku, pointOf(gomoku, 'c5'));
    await shows(gomoku, 'FIVE');
    expect([...tries.get(gomoku)!, ...endEvents(gomoku)]).to.eql(['1 solved', 'win', 'gameover']);
    expect(verify(details(gomoku, 'win')[0].record)).to.include({ result: 'win' });
    const expected = { game: 'gomoku-board', problem: '', position: AUTHORED };
    expect(verify(details(gomoku, 'win')[0].record, expected).result).to.equal('win');
  });

  it('says wrong before the refutation, and takes no move until Try again', async () => {
    const gomoku = await pose(AUTHORED, 'autofocus');
    const repliesUntil = holdReplies(gomoku);
    await press('ArrowRight', 'ArrowRight', 'ArrowRight', 'Enter');
    await until(() => tries.get(gomoku)!.length);
    expect(spoken(gomoku)).to.match(/Black h5.*Wrong move.*A gap/);
    await repliesUntil('Filled.');
    expect([gomoku.place('c5'), gomoku.undo(), played(gomoku)]).to.eql([false, false, 'h5 g5']);
    expect([...tries.get(gomoku)!, ...endEvents(gomoku)]).to.eql(['1 failed']);
    await press('Tab');
    expect(gomoku.shadowRoot!.activeElement).to.equal(control(gomoku, 'Try again'));
    await press('Enter');
    expect([played(gomoku), boardHasFocus(gomoku)]).to.eql(['', true]);
  });

  it('celebrates the win', async () => {
    const gomoku = await pose(ONE_MOVE);
    const confetti = new Promise((resolve) =>
      gomoku.addEventListener('win', () => resolve(gomoku.shadowRoot!.querySelector('.confetti'))),
    );
    gomoku.place('g5');
    expect(await confetti).to.exist;
  });

  it('takes a move that the file lacks only if it is proven to win', async () => {
    const gomoku = await pose(ONE_MOVE);
    gomoku.place('a1');
    await shows(gomoku, 'Wrong move');
    gomoku.restart();
    gomoku.place('c5');
    await shows(gomoku, 'Right so far');
    expect(tries.get(gomoku)).to.eql(['1 failed']);
  });

  it('drops the reply to a try that is left, and takes back a move that is never judged', async () => {
    const [left, removed, moved] = [await pose(BARE), await pose(BARE), await pose(BARE)];
    for (const gomoku of [left, removed, moved]) gomoku.place('g5');
    addToPage().append(moved);
    left.restart();
    removed.remove();
    await shows(moved, 'Right so far');
    addToPage().append(removed);
    expect([played(left), played(removed), removed.place('g5')]).to.eql(['', '', true]);
  });

  it('sets the task beside the author’s offer', async () => {
    const gomoku = await pose(BARE, 'heading="Free coffee" intro="Solve this."');
    expect(textOf(gomoku, 'heading')).to.equal('Free coffee');
    expect(textOf(gomoku, 'prompt')).to.match(/^Solve this\. Black to play and win/);
  });

  it('is as tall before its file comes as after', async () => {
    const src = urlOf(new Blob([AUTHORED]));
    const box = addToPage(`<gomoku-board problem width="300" src="${src}#a.sgf"></gomoku-board>`);
    const { offsetHeight } = box;
    await shows(box.querySelector('gomoku-board')!, 'Finish it.');
    expect(box.offsetHeight).to.equal(offsetHeight);
  });
});

describe('<gomoku-board problem> with a bare position', () => {
  it('is defended to the five', async () => {
    const gomoku = await pose(BARE);
    expect(textOf(gomoku, 'prompt')).to.contain('Black to play and win');
    gomoku.place('g5');
    await shows(gomoku, 'Right so far');
    gomoku.place(played(gomoku) === 'g5 h5' ? 'c5' : 'h5');
    await shows(gomoku, 'Right. Solved!');
    expect([gomoku.board.winner, ...warnings]).to.eql(['black']);
  });

  it('warns the author if there is no win, or the game is over', async () => {
    for (const position of ['h8 i9', 'a1 a2 b1 b2 c1 c2 d1 d2 e1']) {
      const gomoku = await pose(position);
      await until(() => warnings.length);
      expect(warnings.splice(0).join()).to.contain('no forced win');
      expect(textOf(gomoku, 'prompt')).not.to.contain('Thinking');
      await activate(gomoku, 'Show the solution');
      await until(() => textOf(gomoku, 'notice').includes('No forced win was found here.'));
    }
  });
});

describe('<gomoku-board problem> help', () => {
  it('is left out where there is a prize, and nothing gets round the judge', async () => {
    const names = async (attributes: string) =>
      (await offered(await pose(BARE, attributes))).join();
    expect(await names(''))
      .to.match(/Hint.*Show the solution/)
      .and.not.match(/Undo|Open|sgf|link|Review|Level/);
    expect(await names('win-text="Cake"')).not.to.match(/Hint|solution/);
    expect((await rejection((await pose(BARE)).load('a1'))).message).to.contain('problem');
  });

  it('hints the author’s move, which makes the win an assisted one', async () => {
    const gomoku = await pose(ONE_MOVE);
    await click(gomoku, 'Hint');
    await until(() => isRinged(gomoku, pointOf(gomoku, 'g5')));
    gomoku.restart();
    await solve(gomoku);
    expect(details(gomoku, 'win')[0].assisted).to.be.true;
    expect(verify(details(gomoku, 'win')[0].record).result).to.be.null;
    const expected = { game: 'gomoku-board', problem: '', position: ONE_MOVE };
    expect(verify(details(gomoku, 'win')[0].record, expected).result).to.equal('win');
  });

  it('shows the solution, all of it in view, after which only Start over can win', async () => {
    const gomoku = await pose(ONE_MOVE, 'view="d4:f6"');
    await activate(gomoku, 'Show the solution');
    await shows(gomoku, 'Solution shown');
    await activate(gomoku, 'Last move');
    expect([played(gomoku), gridCells(gomoku)[0].length]).to.eql(['g5', 4]);
    await activate(gomoku, 'Try again');
    await solve(gomoku);
    expect(textOf(gomoku, 'prompt')).to.contain('does not count');
    expect(endEvents(gomoku)).to.eql([]);
    await activate(gomoku, 'Start over');
    await solve(gomoku);
    expect([...tries.get(gomoku)!, ...endEvents(gomoku)]).to.eql([
      '1 failed',
      '1 solved',
      'win',
      'gameover',
    ]);
  });
});

describe('<gomoku-board problem> with a set', () => {
  it('poses a file that is too long to read at once, as it is asked for meanwhile', async () => {
    const gomoku = await pose(ONE_MOVE.repeat(1999) + AUTHORED);
    await shows(gomoku, '1 of 2');
    expect(textOf(gomoku, 'problems')).to.match(/1 of 2,?000/);
    gomoku.setAttribute('position', ONE_MOVE.repeat(1500) + AUTHORED);
    expect(gomoku.place('g5')).to.be.false;
    gomoku.setAttribute('game', '1501');
    await shows(gomoku, 'Finish it.');
    expect(gomoku.place('g5')).to.be.true;
  });

  const SET = ['One', 'Two', 'Three'].map((name) => sgf(`EV[${name}];B[ge]`)).join('');

  it('is solved in any order, as one game with one prize', async () => {
    const gomoku = await pose(SET, 'win-text="Cake"');
    await click(gomoku, 'Next problem');
    expect(textOf(gomoku, 'problems')).to.equal('2 of 3 Unsolved');
    expect(spoken(gomoku)).to.match(/^2 of 3.*Black to play/);
    expect(gomoku.board.info).to.eql({ event: 'Two' });
    for (const tally of ['Solved: 1 of 3', 'Solved: 2 of 3']) {
      await solve(gomoku);
      expect(textOf(gomoku, 'prompt')).to.contain(tally).and.not.contain('Cake');
      gomoku.shadowRoot!.querySelector<HTMLElement>('[part=action]')!.click();
      await rendered();
    }
    await solve(gomoku);
    expect(textOf(gomoku, 'prompt')).to.contain('Cake');
    expect(tries.get(gomoku)).to.eql(['2 solved', '3 solved', '1 solved']);
    expect(endEvents(gomoku)).to.eql(['win', 'gameover']);
    expect(gomoku.stats).to.include({ played: 1, won: 1 });
  });

  it('remembers under persist which are solved', async () => {
    afterTest(() => localStorage.clear());
    const first = await pose(SET, 'persist="set"');
    await solve(first);
    first.remove();
    const again = await pose(SET, 'persist="set"');
    expect(textOf(again, 'problems')).to.equal('1 of 3 ✓ Solved');
    await activate(again, 'Start over');
    expect(textOf(again, 'problems')).to.equal('1 of 3 Unsolved');
  });

  it('does not say that a solved problem is lost by a look at its solution', async () => {
    const gomoku = await pose(SET);
    await solve(gomoku);
    await activate(gomoku, 'Show the solution');
    await until(() => hasControl(gomoku, 'Close'));
    await activate(gomoku, 'Close');
    expect(textOf(gomoku, 'prompt')).to.contain('Solved: 1 of 3');
  });

  it('warns the author of problems that could not be read', async () => {
    const gomoku = await pose(`${ONE_MOVE}${ONE_MOVE}(;SZ[9];B[aa];W[aa])`);
    expect(textOf(gomoku, 'problems')).to.contain('1 of 2');
    expect(warnings).to.have.length(1);
  });
});
