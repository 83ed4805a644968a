import { expect } from '@open-wc/testing';
import type { Cell } from '../../../src/core/index.js';
import type { SnakeGame } from '../../../src/entries/index.js';
import { mountWinnable, mountWon, placeAll, TAGS } from '../support/games.js';
import {
  addToPage,
  eventually,
  frames,
  type Game,
  mount,
  rendered,
  type Tag,
  warnings,
} from '../support/page.js';
import { blocks } from '../support/pictures.js';
import {
  BLUE,
  colorAt,
  expectColor,
  expectLook,
  expectOtherLook,
  RED,
  screenshot,
} from '../support/pixels.js';
import { isVisible, part } from '../support/screen.js';

/** Each property, and a place that it colours. Stones are shaded, so that is off their centre. */
const THEMES: Record<Tag, Record<string, (game: Game) => Cell>> = {
  'slide-puzzle': { board: () => ({ x: 0, y: 2 }), tile: () => ({ x: 1, y: 1 }) },
  'gomoku-board': {
    board: () => ({ x: 4.5, y: 4.5 }),
    white: () => ({ x: 0.1, y: 8.1 }),
    black: () => ({ x: 1.1, y: 8.1 }),
  },
  'snake-game': {
    board: () => ({ x: 0, y: 0 }),
    snake: (game) => (game as SnakeGame).board.body[1],
    food: (game) => (game as SnakeGame).board.food[0],
  },
};

for (const tag of TAGS) {
  describe(`<${tag}> theme`, () => {
    for (const [name, placeOf] of Object.entries(THEMES[tag])) {
      it(`paints with --parlor-${name}, also when the page changes it`, async () => {
        const style = addToPage(`<style>:root { --parlor-${name}: red }</style>`).firstChild!;
        const image = tag === 'slide-puzzle' ? `image="${blocks('#0000')}"` : '';
        const game = await mountWinnable(tag, image);
        if ('place' in game) placeAll(game, 'a1 b1 i9');
        await expectColor(game, placeOf(game), RED, 90);
        style.textContent = `:root { --parlor-${name}: oklch(0.452 0.313 264) }`;
        await expectColor(game, placeOf(game), BLUE, 90);
      });
    }

    it('paints with colors, over a skin and under the CSS of the page', async () => {
      const game = await mountWinnable(tag, 'skin="candy"');
      const [skinned, place] = [screenshot(game), THEMES[tag].board(game)];
      game.colors = 'board:red';
      await expectColor(game, place, RED, 90);
      game.style.setProperty('--parlor-board', 'blue');
      await expectColor(game, place, BLUE, 90);
      game.style.removeProperty('--parlor-board');
      game.colors = undefined;
      await expectLook(game, skinned);
    });

    it('follows the page from light to dark and back', async () => {
      const game = await mountWinnable(tag);
      const light = screenshot(game);
      const { style } = game.parentElement!;
      Object.assign(style, { color: '#eee', background: '#111' });
      await expectOtherLook(game, light);
      expect(getComputedStyle(part(game, 'counter')).color).to.equal('rgb(238, 238, 238)');
      Object.assign(style, { color: '', background: '' });
      await expectLook(game, light);
    });

    it("takes the page's font, accent and ::part rules", async () => {
      addToPage(`<style>
        body { font-family: monospace; --parlor-accent: rgb(1, 2, 3); --parlor-on-accent: rgb(4, 5, 6) }
        ${tag}::part(toolbar) { display: none }
      </style>`);
      const game = await mountWon(tag);
      const { backgroundColor, color, fontFamily } = getComputedStyle(part(game, 'action'));
      expect([backgroundColor, color, fontFamily]).to.eql([
        'rgb(1, 2, 3)',
        'rgb(4, 5, 6)',
        'monospace',
      ]);
      expect(isVisible(part(game, 'toolbar'))).to.be.false;
    });
  });
}

describe('colors', () => {
  async function expectRedSnakeOnBlue(colors: string): Promise<void> {
    const snake = await mountWinnable('snake-game', `style="--Brand: red" colors="${colors}"`);
    await expectColor(snake, snake.board.body[1], RED, 90);
    await expectColor(snake, { x: 0, y: 0 }, BLUE, 90);
    expect(warnings).to.eql([]);
  }

  for (const colors of [
    'board:#00f snake:#f00',
    ' Board: 0000FF, SNAKE = Red; ',
    '--parlor-board: rgb(0, 0, 255); --parlor-snake: hsl(0 100% 50%);',
    '“board：blue，snake：var(--Brand)”',
  ]) {
    it(`reads ${colors}`, () => expectRedSnakeOnBlue(colors));
  }

  for (const colors of [
    'red',
    'board:',
    'board:nocolour',
    'tile:red',
    'red board:red',
    'board:red;}',
  ]) {
    it(`warns of ${colors}, with the names that the game has`, async () => {
      await mountWinnable('snake-game', `colors="${colors}"`);
      expect(warnings.join()).to.contain('board line snake food accent on-accent');
    });
  }

  it('gives an accent text that can be read, unless it names that too', async () => {
    const game = await mountWon('slide-puzzle', 'colors="accent:#ff0"');
    const look = () => {
      const { backgroundColor, color } = getComputedStyle(part(game, 'action'));
      return [backgroundColor, color];
    };
    expect(look()).to.eql(['rgb(255, 255, 0)', 'rgb(0, 0, 0)']);
    game.colors = 'accent:#ff0 on-accent:#00f';
    await rendered();
    expect(look()).to.eql(['rgb(255, 255, 0)', 'rgb(0, 0, 255)']);
  });
});

describe('--parlor-line', () => {
  it("colours a gomoku board's lines", async () => {
    const gomoku = await mountWinnable('gomoku-board');
    gomoku.style.setProperty('--parlor-line', 'blue');
    await expectColor(gomoku, { x: 4, y: 4 }, BLUE, 90);
  });

  it("colours the snake's obstacles", async () => {
    const snake = await mountWinnable('snake-game', 'obstacles="3"');
    snake.style.setProperty('--parlor-line', 'blue');
    await expectColor(snake, snake.board.obstacles[0], BLUE, 90);
  });
});

describe('light and dark', () => {
  it('go by the text colour, in whatever notation', async () => {
    const snake = await mount('snake-game', 'size="10" width="300" seed="apple"');
    const isDark = () => Math.max(...colorAt(snake, { x: 0, y: 0 })) < 100;
    const texts = {
      white: true,
      'rgb(0 60 200)': false,
      'oklch(0.9 0 0)': true,
      black: false,
      cyan: true,
    };
    for (const [color, isLight] of Object.entries(texts)) {
      snake.style.color = color;
      await eventually(() => expect(isDark(), `dark under ${color} text`).to.equal(isLight));
    }
  });

  it('reach a game that was hidden while the page changed', async () => {
    const snake = await mount('snake-game', 'size="10" width="300" seed="apple"');
    snake.hidden = true;
    await frames(2);
    snake.style.setProperty('--parlor-board', 'red');
    snake.hidden = false;
    await expectColor(snake, { x: 0, y: 0 }, RED);
  });
});
