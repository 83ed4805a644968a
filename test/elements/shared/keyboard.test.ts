import { expect } from '@open-wc/testing';
import { COMMENTED_GAME } from '../support/files.js';
import { advance, mountWinnable, mountWon, sizeOf, TAGS } from '../support/games.js';
import { keysLeftToPage, press, pressWith } from '../support/input.js';
import { addToPage, eventTypes, type Game, mount, rendered } from '../support/page.js';
import {
  activate,
  boardHasFocus,
  control,
  nameOf,
  part,
  visibleControls,
} from '../support/screen.js';

const focusIn = (game: Game) => game.shadowRoot!.activeElement!;

function hasFocusRing(game: Game): boolean {
  const candidates = boardHasFocus(game) ? [focusIn(game), part(game, 'stage')] : [focusIn(game)];
  return candidates
    .map((element) => getComputedStyle(element))
    .some(
      ({ outlineStyle, outlineWidth }) => outlineStyle !== 'none' && parseFloat(outlineWidth) >= 2,
    );
}

/** Tabs from a field before the game to one after it, opening the menu on the way. */
async function expectFullTour(game: Game): Promise<void> {
  const [before, after] = [document.createElement('input'), document.createElement('input')];
  game.before(before);
  game.after(after);
  before.focus();
  const stops: Element[] = [];
  const controls = new Set(visibleControls(game.shadowRoot!));
  for (await press('Tab'); document.activeElement === game; await press('Tab')) {
    const stop = focusIn(game);
    expect(stops.includes(stop), `trapped at ${nameOf(stop)}`).to.be.false;
    expect(hasFocusRing(game), `a ring round ${nameOf(stop)}`).to.be.true;
    stops.push(stop);
    if (nameOf(stop) === 'Menu') await press('Enter');
    for (const shown of visibleControls(game.shadowRoot!)) controls.add(shown);
  }
  expect(document.activeElement === after, 'the focus goes on into the page').to.be.true;
  // The arrow keys reach the moves of a line; its variations must be stops.
  const isPlainMove = (each: Element) => each.matches('[part=moves] > :not([role=group]) > *');
  const missed = [...controls].filter((each) => !stops.includes(each) && !isPlainMove(each));
  expect(missed.map(nameOf), 'missed').to.eql([]);
  expect(stops.filter((stop) => part(game, 'board').contains(stop)).length, 'board stops').to.equal(
    1,
  );
}

for (const tag of TAGS) {
  describe(`<${tag}> by keyboard`, () => {
    it('reaches every control with Tab, the board once, and gets out', async () => {
      await expectFullTour(await mountWinnable(tag, 'controls="all"'));
    });

    it("leaves the keys of the page's own fields alone", async () => {
      const game = await mountWinnable(tag);
      const field = addToPage('<input>').querySelector('input')!;
      field.focus();
      await press('s', ' ', 'ArrowLeft', 'd');
      expect(field.value).to.equal('sd ');
      expect(eventTypes(game)).to.eql([]);
    });

    it("keeps arrows from scrolling the page, and leaves the browser's shortcuts alone", async () => {
      const game = await mountWinnable(tag);
      const keys = keysLeftToPage();
      game.focus();
      await pressWith('Control', 'ArrowDown');
      expect(eventTypes(game)).to.eql([]);
      await press('ArrowUp', 'ArrowDown', 'x');
      expect(keys).to.eql(['Control', 'ArrowDown', 'x']);
    });

    it('works a button with Enter or Space, and makes no move by that', async () => {
      const game = await mountWinnable(tag);
      for (const key of ['Enter', ' ']) {
        advance(game);
        await rendered();
        control(game, 'New game').focus();
        await press(key);
        expect(game.status).to.equal('ready');
      }
    });
  });
}

describe('the keyboard', () => {
  it("reaches a prize's link and the prompt's button", async () => {
    await expectFullTour(await mountWon('snake-game', 'win-href="/prize"'));
  });

  it("reaches a diagram's replay controls and variations", async () => {
    const attributes = `readonly controls="none" show-move="1" position="${COMMENTED_GAME}"`;
    await expectFullTour(await mount('gomoku-board', attributes));
  });

  it('picks from a list in the menu', async () => {
    const puzzle = await mount('slide-puzzle');
    control(puzzle, 'Menu').focus();
    await press('Enter', 'Tab', '4');
    expect(sizeOf(puzzle)).to.equal('4x4');
  });

  it('goes to the board when its control goes away', async () => {
    const puzzle = await mountWon('slide-puzzle');
    control(puzzle, 'Share').focus();
    puzzle.restart();
    await rendered();
    expect(boardHasFocus(puzzle)).to.be.true;
  });

  it('stays on a control that has just been disabled', async () => {
    const puzzle = await mountWinnable('slide-puzzle');
    advance(puzzle);
    await rendered();
    control(puzzle, 'Undo').focus();
    await press('Enter', 'Enter');
    expect(puzzle.board.moves).to.equal(0);
    expect(nameOf(focusIn(puzzle))).to.equal('Undo');
  });

  it("stays on a replay's button as that turns from Play to Pause", async () => {
    const gomoku = await mountWon('gomoku-board');
    await activate(gomoku, 'Replay');
    await activate(gomoku, 'First move');
    await activate(gomoku, 'Forward');
    control(gomoku, 'Play').focus();
    await press('Enter');
    expect(nameOf(focusIn(gomoku))).to.equal('Pause');
  });
});
