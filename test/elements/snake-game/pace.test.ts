// On a frozen clock, so that the speed of the machine and of its screen play no part.
import { expect } from '@open-wc/testing';
import type { SnakeGame } from '../../../src/entries/index.js';
import { advance, mountWinnable, turnAll } from '../support/games.js';
import { details, frames, mount, until } from '../support/page.js';
import { BLUE, expectColor, GREEN } from '../support/pixels.js';
import { freezeTime } from '../support/time.js';

const mountSnake = (attributes = '') =>
  mount('snake-game', `${attributes} size="10x8" width="360" edges="wrap" seed="apple"`);

const stepCount = (snake: SnakeGame): number => details(snake, 'gamemove').length;

describe('<snake-game> pace', () => {
  for (const [attributes, count] of [
    ['', 32],
    ['speed="2.5"', 10],
    ['speed="100"', 400],
  ] as const) {
    it(`is ${count} steps in four seconds with ${attributes || 'the default'}, without a frame`, async () => {
      const snake = await mountSnake(attributes);
      const time = freezeTime();
      snake.start();
      time.pass(4001);
      expect([snake.board.score, stepCount(snake)]).to.eql([0, count]);
      expect(snake.elapsed).to.be.closeTo(4001, 1);
    });
  }

  it('rises with length, up to a playable cap', async () => {
    // The board is nearly all food, and the snake sweeps it row by row.
    const snake = await mountSnake('size="30x30" foods="800"');
    const time = freezeTime();
    snake.addEventListener('gamemove', () => snake.turn(stepCount(snake) % 30 ? 'right' : 'down'));
    snake.start();
    const counts = Array.from({ length: 8 }, () => {
      const before = stepCount(snake);
      time.pass(3000);
      return stepCount(snake) - before;
    });
    expect(snake.status).to.equal('playing');
    expect(counts[1]).to.be.above(counts[0]);
    expect(counts[7])
      .to.be.closeTo(counts[5], 1)
      .and.at.most(3 * 20);
  });

  it('does not race to catch up after the page has stalled', async () => {
    const snake = await mountSnake();
    const time = freezeTime();
    snake.start();
    time.stall(2000);
    time.pass(10);
    expect(stepCount(snake)).to.equal(1);
  });

  it('glides between cells, through a wrapped edge too', async () => {
    const snake = await mountSnake('speed="1" style="--parlor-snake: lime; --parlor-board: blue"');
    const time = freezeTime();
    snake.start();
    for (const milliseconds of [1000, 1000, 1000, 500]) {
      time.pass(milliseconds);
      await frames(2);
    }
    // The head is half way in at the left, and the tail half way out of column 6.
    expect(snake.board.body[0]).to.eql({ x: 0, y: 2 });
    await expectColor(snake, { x: 9, y: 2 }, GREEN, 60);
    await expectColor(snake, { x: 6.4, y: 2 }, GREEN, 60);
    await expectColor(snake, { x: 5.8, y: 2 }, BLUE);
    await expectColor(snake, { x: 0.2, y: 2 }, BLUE);
    time.pass(490);
    await expectColor(snake, { x: 6.4, y: 2 }, BLUE);
    await expectColor(snake, { x: -0.4, y: 2 }, GREEN, 60);
  });
});

describe('<snake-game> effects', () => {
  it('come with eating, winning and crashing, not with a plain step, and end', async () => {
    const snake = await mountWinnable('snake-game');
    const effects = () => snake.shadowRoot!.getAnimations().length;
    turnAll(snake, 'down');
    expect(effects()).to.equal(0);
    for (const score of [1, 2]) {
      while (snake.board.score < score) advance(snake);
      expect(effects(), `at score ${score}`).to.be.above(0);
      await until(() => !effects());
    }
    snake.restart();
    turnAll(snake, 'up up up');
    expect(effects()).to.be.above(0);
  });
});
