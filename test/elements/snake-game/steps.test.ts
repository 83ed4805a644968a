// The rules as a page sees them, with speed="0" so that each step is the test's own.
import { expect } from '@open-wc/testing';
import { advance, isAt, mountWinnable, turnAll, wayTo } from '../support/games.js';
import { press } from '../support/input.js';
import { add, details, eventTypes, mount, rendered } from '../support/page.js';
import { choose, counter, part, spoken, textOf } from '../support/screen.js';

const addSnake = (attributes = '') => add('snake-game', `${attributes} speed="0" seed="apple"`);

const eat = (snake: ReturnType<typeof addSnake>, score: number) => {
  while (snake.board.score < score) advance(snake);
};

describe('<snake-game> board', () => {
  it('starts 4 long at 7,2, heading right, with one food on a free cell', () => {
    const { food, ...board } = add('snake-game').board;
    const body = [7, 6, 5, 4].map((x) => ({ x, y: 2 }));
    expect(board).to.eql({
      columns: 40,
      rows: 30,
      body,
      obstacles: [],
      direction: 'right',
      score: 0,
    });
    expect(food).to.have.length(1);
    expect(body).not.to.deep.include(food[0]);
  });

  it('starts nearer the corner on the smallest grid, with room for a step', () => {
    const snake = addSnake('size="5"');
    expect(snake.board.body.map(({ x }) => x)).to.eql([3, 2, 1, 0]);
    snake.turn('right');
    expect(snake.status).to.equal('playing');
  });
});

describe('<snake-game speed="0">', () => {
  it('takes one step for each turn(), straight ahead too, and reports it', () => {
    const snake = addSnake();
    turnAll(snake, 'right DOWN');
    expect(snake.board).to.include({ direction: 'down' });
    expect(eventTypes(snake)).to.eql(['gamestart', 'gamemove', 'gamemove']);
    expect(details(snake, 'gamemove')).to.eql([
      { game: 'snake-game', moves: 1, x: 8, y: 2, direction: 'right', score: 0 },
      { game: 'snake-game', moves: 2, x: 8, y: 3, direction: 'down', score: 0 },
    ]);
  });

  it('takes one step for each arrow or WASD key, in either case', async () => {
    const snake = await mount('snake-game', 'speed="0" seed="apple" autofocus');
    await press('ArrowDown', 'ArrowLeft', 'ArrowUp', 'w', 'd', 'ArrowRight', 'S', 's', 'a');
    const directions = details(snake, 'gamemove').map(({ direction }) => direction);
    expect(directions.join(' ')).to.equal('down left up up right right down down left');
  });

  it('refuses a reversal, or what is no direction', () => {
    const snake = addSnake();
    for (const direction of ['left', 'north', '', undefined]) {
      expect(snake.turn(direction as 'left'), direction).to.be.false;
    }
    expect(eventTypes(snake)).to.eql([]);
  });

  it('grows by one for each food, and shows the score first in the top bar', async () => {
    const snake = await mount('snake-game', 'size="10" speed="0" seed="apple" width="360"');
    eat(snake, 3);
    const { body, food } = snake.board;
    expect([body.length, food.length]).to.eql([7, 1]);
    expect(body.some(isAt(food[0]))).to.be.false;
    await rendered();
    expect(counter(snake, 'Score')).to.equal('3');
    expect(part(snake, 'toolbar').querySelector('[part~=counter]').textContent).to.contain('Score');
  });

  it('may chase its tail', () => {
    const snake = addSnake();
    turnAll(snake, 'down left up right down left up right');
    expect([snake.status, snake.board.score]).to.eql(['playing', 0]);
  });

  it('is lost on its own body', () => {
    const snake = addSnake('size="20"');
    eat(snake, 1);
    const lane = { x: 10, y: 10 };
    while (!isAt(lane)(snake.board.body[0])) snake.turn(wayTo(snake, [lane]));
    const round = ['up', 'right', 'down', 'left'];
    const ahead = round.indexOf(snake.board.direction);
    turnAll(snake, [0, 0, 1, 2, 3].map((turns) => round[(ahead + turns) % 4]).join(' '));
    expect(details(snake, 'gameover').map(({ result }) => result)).to.eql(['loss']);
  });

  it('is lost on a wall, says so, and takes no more turns', async () => {
    const snake = addSnake();
    turnAll(snake, 'up up up');
    expect(eventTypes(snake).slice(-2)).to.eql(['gamemove', 'gameover']);
    expect(details(snake, 'gameover')[0]).to.include({ result: 'loss', moves: 3, score: 0 });
    snake.start();
    snake.pause();
    expect([snake.turn('left'), snake.status]).to.eql([false, 'over']);
    await rendered();
    expect(textOf(snake, 'prompt')).to.contain('Game over');
    expect(spoken(snake)).to.contain('Game over');
  });

  it('passes through the edges with edges="wrap"', () => {
    const snake = addSnake('size="10x8" edges="wrap"');
    turnAll(snake, 'up up up right right right');
    expect(snake.board.body[0]).to.eql({ x: 0, y: 7 });
    expect(snake.status).to.equal('playing');
  });

  it('keeps as many foods as asked for', () => {
    const snake = addSnake('size="10" foods="5"');
    expect(snake.board.food).to.have.length(5);
    eat(snake, 2);
    expect(snake.board.food).to.have.length(5);
  });

  it('is lost on an obstacle', () => {
    const snake = addSnake('size="12" obstacles="6"');
    const { obstacles } = snake.board;
    expect(obstacles).to.have.length(6);
    for (let step = 0; step < 30 && snake.status !== 'over'; step++)
      snake.turn(wayTo(snake, obstacles));
    expect(details(snake, 'gameover')[0].result).to.equal('loss');
  });

  it('is won at the target', async () => {
    const snake = await mountWinnable('snake-game');
    eat(snake, 1);
    expect(snake.status).to.equal('playing');
    eat(snake, 2);
    expect(details(snake, 'win')[0].score).to.equal(2);
    await rendered();
    expect(spoken(snake)).to.contain('You win!');
  });

  it('is won on a full board', () => {
    const snake = addSnake('size="5x6"');
    // A round of every cell: right on even rows, left on odd ones, and up the first column.
    const onward = ({ x, y }: { x: number; y: number }) => {
      if (x === 0) return y ? 'up' : 'right';
      if (y % 2) return x > 1 || y === 5 ? 'left' : 'down';
      return x < 4 ? 'right' : 'down';
    };
    for (let step = 0; step < 900 && snake.status !== 'over'; step++)
      snake.turn(onward(snake.board.body[0]));
    expect(details(snake, 'win').map(({ score }) => score)).to.eql([26]);
  });
});

describe('<snake-game speed="0"> narration', () => {
  it('says at each step where the food is and what lies ahead', async () => {
    const snake = addSnake();
    for (const [direction, ahead] of [
      ['down', 'Down: wall in 27'],
      ['left', 'Left: wall in 7'],
    ] as const) {
      snake.turn(direction);
      await rendered();
      const { body, food } = snake.board;
      const [across, down] = [food[0].x - body[0].x, food[0].y - body[0].y];
      const way = `${across < 0 ? 'Left' : 'Right'} ${Math.abs(across)} ${down < 0 ? 'Up' : 'Down'} ${Math.abs(down)}`;
      expect(spoken(snake)).to.contain(`Food: ${way}. ${ahead}.`);
    }
  });

  it('warns of a rock', async () => {
    const snake = addSnake('size="12" obstacles="6"');
    const { obstacles } = snake.board;
    const heard = [];
    for (let step = 0; step < 30 && snake.status !== 'over'; step++) {
      await rendered();
      heard.push(spoken(snake));
      snake.turn(wayTo(snake, obstacles));
    }
    expect(heard.join()).to.contain('rock in');
  });

  it('says that a food was eaten', async () => {
    const snake = addSnake('size="10"');
    eat(snake, 1);
    await rendered();
    expect(spoken(snake)).to.match(/Score:? 1/);
  });
});

describe('<snake-game> best score', () => {
  it('is the highest of the finished games with these settings', async () => {
    const snake = await mount('snake-game', 'size="10" speed="0" seed="apple" controls="all"');
    async function bestAfter(score: number) {
      snake.restart();
      eat(snake, score);
      while (snake.status !== 'over') snake.turn(snake.board.direction);
      await rendered();
      return counter(snake, 'Best');
    }
    expect([await bestAfter(2), await bestAfter(1), await bestAfter(3)]).to.eql(['2', '2', '3']);
    await choose(snake, 'Speed', 'Fast');
    expect(counter(snake, 'Best')).to.equal('0');
    snake.speed = '0.0';
    await rendered();
    expect(counter(snake, 'Best')).to.equal('3');
  });
});
