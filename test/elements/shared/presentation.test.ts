import { expect } from '@open-wc/testing';
import { advance, mountWinnable, mountWon, TAGS, turnAll, win } from '../support/games.js';
import { click, press } from '../support/input.js';
import { afterTest, eventually, mount, rendered, warnings } from '../support/page.js';
import { expectColor, expectLook, expectOtherLook, screenshot } from '../support/pixels.js';
import { counter, part, textOf } from '../support/screen.js';

const BLUE_PICTURE = '/test/elements/fixtures/blue.png';

for (const tag of TAGS) {
  describe(`<${tag}> presentation`, () => {
    it('makes the offer, as text, until play begins', async () => {
      const game = await mountWinnable(tag, 'heading="<u>Coffee</u>" intro="Win <b>one</b>"');
      expect(textOf(game, 'heading')).to.equal('<u>Coffee</u>');
      expect(textOf(game, 'intro')).to.equal('Win <b>one</b>');
      advance(game);
      await rendered();
      expect(textOf(game, 'prompt')).not.to.contain('Coffee');
      expect(part(game, 'frame').ariaLabel).to.equal('<u>Coffee</u>');
    });

    it('has the heading above the board, and the intro besides the help', async () => {
      const help = textOf(await mountWinnable(tag), 'prompt');
      const game = await mountWinnable(tag, 'heading="Coffee" intro="Win one."');
      const boxOf = (name) => part(game, name).getBoundingClientRect();
      expect(boxOf('heading').bottom).to.be.at.most(boxOf('stage').top);
      expect(textOf(game, 'prompt')).to.equal(`Win one. ${help}`);
      advance(game);
      await rendered();
      expect([textOf(game, 'heading'), part(game, 'intro')]).to.eql(['Coffee', null]);
    });

    it('takes a skin, and gives it up', async () => {
      const game = await mountWinnable(tag);
      const classic = screenshot(game);
      game.skin = 'candy';
      await expectOtherLook(game, classic);
      game.skin = undefined;
      await expectLook(game, classic);
    });
  });
}

describe('the frame', () => {
  it('shows only the counters that are asked for', async () => {
    const game = await mountWinnable('snake-game', 'counters="score"');
    expect([counter(game, 'Score'), counter(game, 'Time')]).to.eql(['0/2', undefined]);
    game.counters = 'none';
    await rendered();
    expect(part(game, 'counter')).to.be.null;
  });

  it("puts accent before the page's colour, and that before the skin's", async () => {
    const game = await mountWon('slide-puzzle', 'skin="candy" style="--parlor-accent:#123456"');
    const colorsWith = async (accent?: string) => {
      game.accent = accent;
      await rendered();
      const { backgroundColor, color } = getComputedStyle(part(game, 'action'));
      return `${color} on ${backgroundColor}`;
    };
    expect(await colorsWith('Yellow')).to.equal('rgb(0, 0, 0) on rgb(255, 255, 0)');
    expect(await colorsWith('000080')).to.equal('rgb(255, 255, 255) on rgb(0, 0, 128)');
    expect(await colorsWith('hsl(0 0% 100% / 10%)')).to.equal('rgb(0, 0, 0) on rgb(255, 255, 255)');
    expect(await colorsWith()).to.contain('on rgb(18, 52, 86)');
    expect(await colorsWith('inherit')).to.contain('on rgb(18, 52, 86)');
    expect(warnings).to.have.length(1);
  });

  it('celebrates a win and marks a new best, but not a loss', async () => {
    const game = await mountWinnable('snake-game');
    const confetti = () => part(game, 'stage').querySelector('.confetti');
    turnAll(game, 'up up up');
    await rendered();
    expect(confetti()).to.be.null;
    const puzzle = await mountWinnable('slide-puzzle');
    for (const tile of [4, 4]) puzzle.slide(tile);
    await win(puzzle);
    expect(part(puzzle, 'stage').querySelector('.confetti')).not.to.be.null;
    expect(part(puzzle, 'badge')).to.be.null;
    puzzle.restart();
    await win(puzzle);
    expect(textOf(puzzle, 'badge')).to.equal('New best');
  });

  it('nudges a button that cannot act, and a turn that is refused', async () => {
    const puzzle = await mountWinnable('slide-puzzle');
    await click(puzzle, 'Undo');
    expect(part(puzzle, 'toolbar').getAnimations({ subtree: true })).to.have.length(1);
    const snake = await mountWinnable('snake-game');
    snake.focus();
    await press('ArrowLeft');
    expect(part(snake, 'prompt').getAnimations()).to.have.length(1);
  });

  it("tells the page's tracker of a game only under track", async () => {
    const names: string[] = [];
    Object.assign(window, { plausible: (name: string) => names.push(name) });
    afterTest(() => Reflect.deleteProperty(window, 'plausible'));
    await mountWon('slide-puzzle');
    await mountWon('slide-puzzle', 'track');
    expect(names).to.eql(['parlor_gamestart', 'parlor_win', 'parlor_gameover']);
  });
});

describe('food-image', () => {
  it('shows a picture or an emoji, and the apple with a warning when it fails', async () => {
    const game = await mount('snake-game', 'size="8" width="320" seed="a"');
    const apple = screenshot(game);
    game.foodImage = BLUE_PICTURE;
    await expectColor(game, game.board.food[0], [0, 0, 255]);
    game.foodImage = 'missing.png';
    await eventually(() => expect(warnings.join()).to.match(/food-image: missing.png is missing/));
    await expectLook(game, apple);
    game.foodImage = '☕️';
    await expectOtherLook(game, apple);
    expect(warnings).to.have.length(1);
  });
});
