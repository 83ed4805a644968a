import { expect } from '@open-wc/testing';
import { mountWinnable, mountWon, placeAll, pointOf } from '../support/games.js';
import { moveTo } from '../support/input.js';
import { eventually, frames, mount } from '../support/page.js';
import {
  colorAt,
  expectColor,
  expectFreshLook,
  expectLook,
  expectOtherLook,
  screenshot,
} from '../support/pixels.js';
import { activate } from '../support/screen.js';

/** White wins on the diagonal from c3 to g7, among close neighbours. */
const CROWDED_GAME = 'e5 e4 d4 d5 f6 f5 e6 c4 g7 h8 c3';

describe('<gomoku-board> painting', () => {
  it('puts each stone on its point, in its colour', async () => {
    const gomoku = await mount('gomoku-board', 'size="12x7"');
    placeAll(gomoku, 'a1 l7 e4');
    await expectColor(gomoku, pointOf(gomoku, 'a1'), [240, 240, 235], 40);
    await expectColor(gomoku, pointOf(gomoku, 'l7'), [40, 40, 40], 60);
  });

  it('marks the last move alone', async () => {
    const gomoku = await mountWinnable('gomoku-board');
    const redness = () => colorAt(gomoku, { x: 4, y: 4 }).reduce((red, other) => red - other / 2);
    gomoku.place('e5');
    await eventually(() => expect(redness()).to.be.above(100));
    gomoku.place('a1');
    await eventually(() => expect(redness()).to.be.below(30));
  });

  it('draws the winning line from end to end', async () => {
    const gomoku = await mountWon('gomoku-board');
    for (const x of [0.2, 1.5, 3.8]) {
      await eventually(() => {
        const [red, green] = colorAt(gomoku, { x, y: 8 });
        expect(red - green, `redness at ${x}`).to.be.above(100);
      });
    }
  });

  for (const attributes of ['size="9" width="333"', 'width="500" numbers coordinates']) {
    it(`leaves nothing stale after a ghost, quick moves, a win and undo, with ${attributes}`, async () => {
      const gomoku = await mount('gomoku-board', attributes);
      for (const [index, name] of CROWDED_GAME.split(' ').entries()) {
        if (index % 4 === 0) await moveTo(gomoku, pointOf(gomoku, 'f4'));
        if (index % 4 === 1) await moveTo(gomoku, { x: 3, y: -1.5 });
        gomoku.place(name);
        await frames(index % 3);
      }
      expect(gomoku.board.winner).to.equal('white');
      await expectFreshLook(gomoku);
      gomoku.undo();
      await frames(2);
      gomoku.undo();
      await expectFreshLook(gomoku);
    });
  }

  it('has numbers and coordinates off, until the author or the player turns them on', async () => {
    const gomoku = await mountWinnable('gomoku-board', 'position="e5 f6"');
    const plain = screenshot(gomoku);
    gomoku.coordinates = 'on';
    await expectOtherLook(gomoku, plain);
    gomoku.coordinates = 'off';
    await expectLook(gomoku, plain);
    await activate(gomoku, 'Numbers');
    await expectOtherLook(gomoku, plain);
  });
});
