import { expect } from '@open-wc/testing';
import { advance, mountWinnable, turnAll, wayTo } from '../support/games.js';
import { frames, mount, until } from '../support/page.js';
import { BLUE, expectColor, expectFreshLook, GREEN, RED } from '../support/pixels.js';

describe('<snake-game> painting', () => {
  it('shows the body and the food on their cells, and clears where the tail has been', async () => {
    const theme = '--parlor-snake: lime; --parlor-food: red; --parlor-board: blue';
    const snake = await mountWinnable('snake-game', `foods="3" style="${theme}"`);
    const tail = snake.board.body.at(-1)!;
    turnAll(snake, 'down down');
    await expectColor(snake, tail, BLUE);
    for (const cell of snake.board.body.slice(1)) await expectColor(snake, cell, GREEN, 60);
    for (const cell of snake.board.food) await expectColor(snake, cell, RED);
  });

  it('leaves nothing stale after gliding, eating and turning at any pace', async () => {
    const snake = await mount(
      'snake-game',
      'size="11x9" width="333" speed="0" foods="4" obstacles="4" seed="paint"',
    );
    for (let step = 0; snake.board.score < 8; step++) {
      advance(snake);
      await frames(step % 3);
    }
    await expectFreshLook(snake);
  });

  it('leaves nothing stale after wrapping, chasing its tail and crashing', async () => {
    const snake = await mount(
      'snake-game',
      'size="9x6" width="333" speed="0" edges="wrap" seed="apple"',
    );
    for (const direction of 'down left up right up up up right right down'.split(' ')) {
      turnAll(snake, direction);
      await frames(2);
    }
    await expectFreshLook(snake);
    while (snake.board.score < 2) advance(snake);
    await frames(2);
    const round = ['up', 'right', 'down', 'left'];
    while (snake.status !== 'over') {
      turnAll(snake, round[(round.indexOf(snake.board.direction) + 1) % 4]);
      await frames(1);
    }
    await expectFreshLook(snake);
  });

  it('leaves nothing stale after running on its clock to a win, or after a restart', async () => {
    const snake = await mountWinnable('snake-game', 'speed="30" target="4"');
    const steer = () => snake.status === 'over' || snake.turn(wayTo(snake));
    snake.addEventListener('gamemove', steer);
    steer();
    snake.start();
    await until(() => snake.status === 'over');
    expect(snake.board.score).to.equal(4);
    await expectFreshLook(snake);
    snake.restart();
    await expectFreshLook(snake);
  });
});
