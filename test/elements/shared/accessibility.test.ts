import { expect } from '@open-wc/testing';
import { advance, mountWinnable, TAGS, win } from '../support/games.js';
import { addToPage, type Game, mount, rejection, rendered, until } from '../support/page.js';
import { COMMENTED_GAME } from '../support/files.js';
import { activate, isMenuOpen, openMenu, visibleControls, nameOf } from '../support/screen.js';

const PAGES = {
  light: 'color: #222; background: #fff',
  dark: 'color: #e8e8e8; background: #16181c',
};

/** WCAG 2.2 AA asks for 24 pixels each way, except of a link in a sentence. */
function smallTargets(game: Game): string[] {
  return visibleControls(game.shadowRoot!)
    .filter((control) => {
      const { width, height } = (control.closest('label') ?? control).getBoundingClientRect();
      return !control.matches('a') && Math.min(width, height) < 24;
    })
    .map(nameOf);
}

async function audit(game: Game): Promise<void> {
  await rendered();
  // Half-faded text would fail on contrast.
  await until(() => !game.shadowRoot!.getAnimations().length);
  await expect(game).to.be.accessible();
  expect(smallTargets(game)).to.eql([]);
}

for (const [look, style] of Object.entries(PAGES)) {
  describe(`axe, on a ${look} page`, function () {
    this.timeout(60_000);
    beforeEach(() => addToPage(`<style>body { ${style} }</style>`));

    for (const tag of TAGS) {
      it(`finds nothing in <${tag}> in any status, or in its replay`, async () => {
        const game = await mountWinnable(tag);
        await audit(game);
        advance(game);
        await audit(game);
        if ('pause' in game) {
          game.pause();
          await audit(game);
        }
        Object.assign(game, { winText: 'Well done', winHref: '/prize' });
        await win(game);
        await audit(game);
        await activate(game, 'Replay');
        await activate(game, 'Last move');
        await audit(game);
      });

      it(`finds nothing in <${tag}> with its menu and a notice open`, async () => {
        const game = await mountWinnable(tag, 'controls="all"');
        await rejection(game.load('?'));
        await openMenu(game);
        expect(isMenuOpen(game)).to.be.true;
        await audit(game);
      });
    }

    it('finds nothing in a daily game’s calendar', async () => {
      const game = await mountWinnable('slide-puzzle', 'seed="daily"');
      await win(game);
      await activate(game, 'Past games');
      await until(() => game.shadowRoot!.querySelector('dialog[open] [data-mark=won]'));
      await audit(game);
    });

    it('finds nothing in a narrow diagram with comments and variations', async () => {
      const attributes = `readonly show-move="1" width="288" position="${COMMENTED_GAME}"`;
      await audit(await mount('gomoku-board', attributes));
    });
  });
}
