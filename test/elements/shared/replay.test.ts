import { expect } from '@open-wc/testing';
import { advance, mountWinnable, mountWon, TAGS } from '../support/games.js';
import { click, clickCell, clickOn, press } from '../support/input.js';
import { eventsOf, type Game, rendered, setTabHidden, type Tag, until } from '../support/page.js';
import { expectFreshLook } from '../support/pixels.js';
import {
  activate,
  hasControl,
  isDisabled,
  isVisible,
  part,
  slider,
  textOf,
} from '../support/screen.js';

/** Wins a game and opens its replay, at rest at the end. `boards` has each position of the game. */
async function openReplay(tag: Tag, attributes = '') {
  const game = await mountWinnable(tag, attributes);
  const boards: Game['board'][] = [game.board];
  const records = [game.save()];
  while (game.status !== 'over') {
    advance(game);
    boards.push(game.board);
    records.push(game.save());
  }
  await activate(game, 'Replay');
  await activate(game, 'Last move');
  function expectMove(move: number): void {
    expect(+slider(game).value).to.equal(move);
    expect(game.board).to.eql(boards[move]);
  }
  return { game, records, expectMove, end: boards.length - 1 };
}

for (const tag of TAGS) {
  describe(`<${tag}> replay`, () => {
    it('steps with its buttons, which lie below the board', async () => {
      const { game, records, expectMove, end } = await openReplay(tag);
      const { bottom } = part(game, 'board').getBoundingClientRect();
      expect(part(game, 'replay').getBoundingClientRect().top).to.be.at.least(bottom);
      expectMove(end);
      expect(isDisabled(game, 'Forward') && isDisabled(game, 'Last move')).to.be.true;
      await click(game, 'Back');
      expectMove(end - 1);
      await click(game, 'First move');
      expectMove(0);
      expect(isDisabled(game, 'Back') && isDisabled(game, 'First move')).to.be.true;
      await click(game, 'Forward');
      expectMove(1);
      await expectFreshLook(game, records[1]);
    });

    it('steps with the arrow keys, and takes no move', async () => {
      const { game, expectMove, end } = await openReplay(tag);
      game.focus();
      await press('ArrowRight', 'ArrowLeft');
      expectMove(end - 1);
      await press('ArrowUp', 'ArrowLeft', 'ArrowRight');
      expectMove(1);
      await press('Enter');
      await clickCell(game, { x: 2, y: 2 });
      expectMove(1);
      await press('ArrowDown');
      expectMove(end);
    });

    it('plays to the end without an event, and leaves the game as it was', async () => {
      const game = await mountWon(tag);
      const [record, board, count] = [game.save(), game.board, eventsOf(game).length];
      await activate(game, 'Replay');
      expect(+slider(game).value).to.be.below(+slider(game).max);
      // The gomoku replay is the slowest; the others show that every move comes by itself.
      if (tag === 'gomoku-board') {
        for (const name of ['Last move', 'Back', 'Play']) await activate(game, name);
      }
      await until(() => slider(game).value === slider(game).max && hasControl(game, 'Play'));
      await activate(game, 'First move');
      expect(game.status).to.equal('over');
      expect(game.save()).to.equal(record);
      await activate(game, 'Close');
      expect(isVisible(part(game, 'replay'))).to.be.false;
      expect(game.board).to.eql(board);
      expect(eventsOf(game).length).to.equal(count);
    });
  });
}

describe('a replay', () => {
  it('scrubs with the mouse and the keys', async () => {
    const { game, expectMove } = await openReplay('slide-puzzle');
    await clickOn(slider(game));
    expectMove(1);
    slider(game).focus();
    await press('ArrowLeft');
    expectMove(0);
    await press('End');
    expectMove(2);
  });

  const INTERRUPTIONS: Record<string, (game: Game) => unknown> = {
    'on Pause': (game) => activate(game, 'Pause'),
    'on a step': (game) => activate(game, 'Forward'),
    'in a hidden tab': () => setTabHidden(true),
  };

  for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
    it(`stops ${name}`, async () => {
      const [game, witness] = [await mountWon('gomoku-board'), await mountWon('gomoku-board')];
      await activate(game, 'Replay');
      await interrupt(game);
      setTabHidden(false);
      await rendered();
      const { value } = slider(game);
      await activate(witness, 'Replay');
      await until(() => +slider(witness).value > 0);
      expect(slider(game).value).to.equal(value);
      expect(hasControl(game, 'Play')).to.be.true;
    });
  }

  it('ends with a new game', async () => {
    const { game } = await openReplay('snake-game');
    game.restart();
    advance(game);
    await rendered();
    expect(isVisible(part(game, 'replay'))).to.be.false;
    expect(game.status).to.equal('playing');
  });

  it('gives the prize back when it is closed', async () => {
    const { game } = await openReplay('slide-puzzle', 'win-text="Code MISO"');
    await activate(game, 'Close');
    expect(textOf(game, 'prompt')).to.contain('Code MISO');
  });
});
