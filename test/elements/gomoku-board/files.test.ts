import { expect } from '@open-wc/testing';
import { verify } from '../../../src/core/index.js';
import { COMMENTED_GAME } from '../support/files.js';
import { mountWinnable, OPENER_WINS, placeAll, sizeOf, stonesOf } from '../support/games.js';
import { answerFileDialog, catchDownloads, click, drop } from '../support/input.js';
import { add, details, eventTypes, rejection, rendered, until } from '../support/page.js';
import { fixtureUrl, urlOf } from '../support/pictures.js';
import { activate, isVisible, part, textOf } from '../support/screen.js';

const MOVES = 'e5 f6 b3';

async function mountPlayed(attributes = 'rules="freestyle"') {
  const gomoku = await mountWinnable('gomoku-board', attributes);
  placeAll(gomoku, MOVES);
  return gomoku;
}

describe('<gomoku-board> files', () => {
  for (const format of ['wzq', 'sgf', 'psq', 'pos']) {
    it(`downloads .${format}, and plays on from it with the right side to move`, async () => {
      const played = await mountPlayed();
      const downloads = catchDownloads();
      await activate(played, `Save as .${format}`);
      expect(downloads.map(({ name }) => name.split('.').pop())).to.eql([format]);
      expect(await downloads[0].text).to.equal(played.save(format));
      // Only pos has no size of its own.
      const gomoku = add('gomoku-board', format === 'pos' ? 'size="9"' : '');
      await gomoku.load(new File([played.save(format)], 'misnamed.txt'));
      expect(sizeOf(gomoku)).to.equal('9x9');
      expect(gomoku.board.stones).to.have.deep.members([...played.board.stones]);
      expect(gomoku.board.turn).to.equal('white');
      expect(eventTypes(gomoku)).to.eql([]);
      expect(gomoku.place('a1')).to.be.true;
    });
  }

  it('takes the name of a format in any case', async () => {
    const gomoku = await mountPlayed();
    expect(gomoku.save(' SGF ')).to.equal(gomoku.save('sgf'));
  });

  it('refuses a format that cannot hold the game, with the reason', async () => {
    const gomoku = await mountPlayed('first="white"');
    const downloads = catchDownloads();
    expect(() => gomoku.save('pos')).to.throw(Error, /white/i);
    await activate(gomoku, 'Save as .psq');
    expect(textOf(gomoku, 'notice')).to.match(/Cannot save.*white/i);
    expect(downloads).to.eql([]);
  });

  it('takes away the notice of one format when another is saved', async () => {
    const gomoku = await mountPlayed();
    catchDownloads();
    await activate(gomoku, 'Save as .wzq');
    expect(textOf(gomoku, 'notice')).to.contain('Saved without');
    await activate(gomoku, 'Save as .sgf');
    expect(part(gomoku, 'notice')).to.be.null;
  });

  it('opens a file from the dialog, at the end of its main line', async () => {
    const gomoku = await mountWinnable('gomoku-board');
    answerFileDialog(new File([COMMENTED_GAME], 'game.sgf'));
    await click(gomoku, 'Open…');
    await until(() => stonesOf(gomoku) === 'e5 f6 e4 e3');
  });

  it('opens a dropped file, but only where Open shows', async () => {
    const gomoku = await mountWinnable('gomoku-board', 'controls="undo"');
    const file = new File([MOVES], 'game.pos');
    expect(drop(gomoku, file)).to.be.false;
    gomoku.controls = 'open';
    expect(drop(gomoku, file)).to.be.true;
    await until(() => stonesOf(gomoku) === MOVES);
  });

  it('reads UTF-16', async () => {
    const gomoku = add('gomoku-board');
    await gomoku.load(new Blob([Uint16Array.from(`\ufeff${MOVES}`, (unit) => unit.charCodeAt(0))]));
    expect(stonesOf(gomoku)).to.equal(MOVES);
  });

  it('offers encodings for an opened file that names none, and opens it again in one', async () => {
    const gomoku = await mountWinnable('gomoku-board');
    drop(gomoku, new File(['(;PB[', Uint8Array.of(0xf5, 0xee, 0xe4), '];B[hh])'], 'game.sgf'));
    await until(() => part(gomoku, 'encoding'));
    expect(gomoku.board.info.black).to.equal('\xf5\xee\xe4');
    const list = part(gomoku, 'encoding').querySelector('select')!;
    list.value = 'windows-1251';
    list.dispatchEvent(new Event('change'));
    await until(() => gomoku.board.info.black === '\u0445\u043e\u0434');
    gomoku.place('a1');
    await until(() => !part(gomoku, 'encoding'));
  });

  it('shows a finished game from a file, without a win', async () => {
    const gomoku = add('gomoku-board');
    await gomoku.load(OPENER_WINS);
    expect([gomoku.status, gomoku.board.winner]).to.eql(['over', 'black']);
    expect(eventTypes(gomoku)).to.eql([]);
  });

  for (const [name, content, fault] of [
    ['a broken WZQ', `${'0\r\n'.repeat(40)}7\r\n${'0\r\n'.repeat(41)}`, /line 41/i],
    ['a broken PSQ', 'Piskvorky 15x15, 11:11, 0\n8,8,0\n9,x,0\n7,7,0', /line 3/i],
    ['a move on a taken point', 'a1 b2 a1', /move 3/i],
    ['an SGF that is cut short', '(;GM[4]SZ[9];B[ee];W[f', /line 1/i],
    ['a binary file', Uint8Array.of(0, 159, 146, 150, 1, 2), /not a file we read/],
  ] as const) {
    it(`names the fault in ${name}, and keeps the game`, async () => {
      const gomoku = await mountPlayed();
      drop(gomoku, new File([content], 'game.wzq'));
      await until(() => textOf(gomoku, 'notice'));
      expect(textOf(gomoku, 'notice')).to.match(fault);
      expect(details(gomoku, 'error')).to.have.length(1);
      expect((await rejection(gomoku.load(new Blob([content])))).message).to.match(fault);
      expect(stonesOf(gomoku)).to.equal(MOVES);
    });
  }
});

describe('<gomoku-board> position and src', () => {
  const rulesOf = (attributes: string) =>
    verify(add('gomoku-board', attributes).save()).settings.rules;

  it('default to freestyle', () => {
    expect(rulesOf('position="h8"')).to.equal('freestyle');
    expect(rulesOf(`src="${urlOf(new Blob(['h8']))}"`)).to.equal('freestyle');
    expect(rulesOf('position="h8" rules="renju"')).to.equal('renju');
  });

  it('start a game that undo stops at and restart goes back to', () => {
    const gomoku = add('gomoku-board', 'position="”H8 I9 H9″"');
    expect([sizeOf(gomoku), gomoku.status, gomoku.board.turn]).to.eql(['15x15', 'ready', 'white']);
    expect([gomoku.place('a1'), gomoku.undo(), gomoku.undo()]).to.eql([true, true, false]);
    gomoku.place('a2');
    gomoku.restart();
    expect(stonesOf(gomoku)).to.equal('h8 i9 h9');
  });

  it('list set-up stones first', () => {
    const gomoku = add('gomoku-board', 'position="(;SZ[9]AB[aa]AW[bb];B[ee])"');
    expect(stonesOf(gomoku)).to.equal('a9 b8 e5');
  });

  it('take no move until the file has come, and then the last one asked for', async () => {
    const gomoku = add('gomoku-board', `src="${urlOf(new Blob(['a1']))}"`);
    expect(gomoku.place('h8')).to.be.false;
    gomoku.src = urlOf(new Blob([COMMENTED_GAME]));
    await until(() => stonesOf(gomoku));
    expect(stonesOf(gomoku)).to.equal('e5 f6 e4 e3');
    expect(gomoku.place('a1')).to.be.true;
  });

  it('offer Try again in the notice of a src that fails', async () => {
    const gomoku = add('gomoku-board', `src="${fixtureUrl('missing.sgf')}"`);
    await until(() => textOf(gomoku, 'notice'));
    const button = part(gomoku, 'notice').querySelector('button')!;
    expect([button.textContent, isVisible(button)]).to.eql(['Try again', true]);
  });

  for (const [name, attributes, fault, isPlayable] of [
    ['a bad position', () => 'position="h8 i9 h8"', /move 3/i, true],
    ['a broken src', () => `src="${urlOf(new Blob(['h8 i9 h8']))}"`, /move 3/i, false],
    ['a missing src', () => `src="${fixtureUrl('missing.sgf')}"`, /missing\.sgf.*404/, false],
  ] as const) {
    it(`leave an empty board that takes ${isPlayable ? '' : 'no '}moves, and one error, for ${name}`, async () => {
      const gomoku = add('gomoku-board', attributes());
      await until(() => textOf(gomoku, 'notice'));
      expect(textOf(gomoku, 'notice')).to.match(fault);
      expect(gomoku.place('h8')).to.equal(isPlayable);
      gomoku.restart();
      await rendered();
      expect(details(gomoku, 'error')).to.have.length(1);
    });
  }
});
