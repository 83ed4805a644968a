import { expect } from '@open-wc/testing';
import { verify } from '../../../src/core/index.js';
import type { SnakeGame } from '../../../src/entries/index.js';
import { click, clickCell, clickOn, keysLeftToPage, press } from '../support/input.js';
import {
  addToPage,
  details,
  eventTypes,
  mount,
  rendered,
  setTabHidden,
  until,
} from '../support/page.js';
import { choose, chosen, control, spoken, textOf } from '../support/screen.js';

/** It wraps, so it lives for as long as a slow test needs. */
const mountSnake = (attributes = '') =>
  mount('snake-game', `${attributes} edges="wrap" speed="20" width="360" seed="apple"`);

const steps = (snake: SnakeGame): string[] =>
  details(snake, 'gamemove').map(({ direction }) => direction);

function moreSteps(snake: SnakeGame, count: number): Promise<void> {
  const total = steps(snake).length + count;
  return until(() => steps(snake).length >= total);
}

async function mountRunning(attributes = ''): Promise<SnakeGame> {
  const snake = await mountSnake(`${attributes} autofocus`);
  snake.start();
  await moreSteps(snake, 1);
  return snake;
}

/** Checks that a snake does not move in the time that another takes three steps. */
async function expectStill(snake: SnakeGame, status: string): Promise<void> {
  const { board } = snake;
  const witness = await mountSnake();
  witness.start();
  await moreSteps(witness, 3);
  witness.remove();
  expect([snake.status, snake.board]).to.eql([status, board]);
}

describe('<snake-game> start and pause', () => {
  it('waits until start(), which turn() is not', async () => {
    const snake = await mountSnake();
    expect(snake.turn('down')).to.be.true;
    snake.pause();
    await expectStill(snake, 'ready');
    snake.start();
    snake.start();
    expect([snake.status, ...eventTypes(snake)]).to.eql(['playing', 'gamestart']);
    await moreSteps(snake, 2);
    expect(steps(snake).slice(0, 2)).to.eql(['down', 'down']);
  });

  for (const [key, direction] of [
    ['ArrowDown', 'down'],
    ['w', 'up'],
    ['ArrowLeft', 'right'],
    [' ', 'right'],
  ]) {
    it(`starts on the key "${key}", heading ${direction}`, async () => {
      const snake = await mountSnake('autofocus');
      await press(key);
      await moreSteps(snake, 1);
      expect(steps(snake)[0]).to.equal(direction);
    });
  }

  it('starts on a click, and then takes the keys', async () => {
    const snake = await mountSnake();
    await clickCell(snake, { x: 20, y: 15 });
    expect(snake.status).to.equal('playing');
    await press('ArrowDown');
    await until(() => snake.board.direction === 'down');
  });

  it('pauses and continues on Space, which does not scroll the page', async () => {
    const snake = await mountRunning();
    const keys = keysLeftToPage();
    await press(' ');
    expect(textOf(snake, 'prompt')).to.contain('Paused');
    expect(spoken(snake)).to.contain('Paused');
    await expectStill(snake, 'paused');
    await press(' ');
    await moreSteps(snake, 1);
    expect(details(snake, 'gamestart')).to.have.length(1);
    expect(keys).to.eql([]);
  });

  it('starts, pauses and continues from the toolbar', async () => {
    const snake = await mountSnake();
    for (const [name, status] of [
      ['Start', 'playing'],
      ['Pause', 'paused'],
      ['Continue', 'playing'],
    ]) {
      await click(snake, name);
      expect(snake.status).to.equal(status);
    }
  });

  it('counts in after a pause, and takes a turn meanwhile', async () => {
    const snake = await mountRunning();
    snake.pause();
    const count = steps(snake).length;
    const shown = new Set<string>();
    const observer = new MutationObserver(
      () => steps(snake).length > count || shown.add(textOf(snake, 'cover')),
    );
    observer.observe(snake.shadowRoot!, { subtree: true, childList: true, characterData: true });
    snake.start();
    snake.turn('down');
    await moreSteps(snake, 1);
    observer.disconnect();
    expect([...shown].filter(Boolean)).to.eql(['3', '2', '1']);
    expect(steps(snake)[count]).to.equal('down');
  });

  it('stops for a restart, or a listener that pauses', async () => {
    const snake = await mountRunning();
    snake.restart();
    await expectStill(snake, 'ready');
    snake.addEventListener('gamemove', () => snake.pause());
    snake.start();
    await until(() => snake.status === 'paused');
    await expectStill(snake, 'paused');
    expect(verify(snake.save()).moves).to.equal(1);
  });

  it('runs into the wall by itself, and stays there', async () => {
    const snake = await mountRunning('size="10" edges="wall"');
    await until(() => snake.status === 'over');
    setTabHidden(true);
    setTabHidden(false);
    await expectStill(snake, 'over');
    expect(details(snake, 'gameover').map(({ moves }) => moves)).to.eql([3]);
  });

  it('lets the player pick slow, normal or fast', async () => {
    const snake = await mount('snake-game');
    expect(await chosen(snake, 'Speed')).to.equal('Normal');
    const speeds = [];
    for (const name of ['Slow', 'Normal', 'Fast']) {
      await choose(snake, 'Speed', name);
      speeds.push(verify(snake.save()).settings.speed);
    }
    expect(speeds).to.eql([5, 8, 12]);
  });
});

describe('<snake-game> turns', () => {
  it('queue, so that two within one step both count', async () => {
    const snake = await mountRunning();
    const count = steps(snake).length;
    expect([snake.turn('down'), snake.turn('up'), snake.turn('left')]).to.eql([true, false, true]);
    await moreSteps(snake, 3);
    expect(steps(snake).slice(count, count + 3)).to.eql(['down', 'left', 'left']);
    expect(snake.status).to.equal('playing');
  });

  it('queue from quick real keys, and a repeated key does not delay the next', async () => {
    const snake = await mountSnake('speed="2" autofocus');
    snake.turn('down');
    for (let repeat = 0; repeat < 5; repeat++) snake.turn('down');
    await press('ArrowLeft', 'ArrowUp');
    await until(() => snake.board.direction === 'up');
    expect(steps(snake).slice(0, 2)).to.eql(['down', 'left']);
    expect(snake.status).to.equal('playing');
  });

  it('never reverse', async () => {
    const snake = await mountRunning();
    await press('ArrowLeft', 'a');
    await moreSteps(snake, 2);
    expect([snake.status, ...new Set(steps(snake))]).to.eql(['playing', 'right']);
  });

  it('are forgotten by the next game', async () => {
    const snake = await mountSnake();
    snake.turn('down');
    snake.restart();
    snake.start();
    await moreSteps(snake, 1);
    expect(steps(snake)[0]).to.equal('right');
  });

  it('go only to the game that has the focus', async () => {
    const other = await mountSnake();
    const snake = await mountSnake('autofocus');
    await press('ArrowDown');
    expect([snake.status, other.status]).to.eql(['playing', 'ready']);
  });
});

describe('<snake-game> pauses itself', () => {
  const CAUSES: Record<string, (snake: SnakeGame) => unknown> = {
    'the focus goes to a field': () => addToPage('<input>').querySelector('input')!.focus(),
    'the page is clicked': () => clickOn(addToPage('<p>An article</p>')),
    'its tab is hidden': () => setTabHidden(true),
    'it scrolls out of view': () => {
      addToPage('<style>body { height: 3000px }</style>');
      scrollTo(0, 1500);
    },
    'it is removed': (snake) => snake.remove(),
  };

  for (const [name, cause] of Object.entries(CAUSES)) {
    it(`when ${name}, and waits for the player`, async () => {
      const snake = await mountRunning();
      await cause(snake);
      await until(() => snake.status === 'paused');
      setTabHidden(false);
      scrollTo(0, 0);
      await expectStill(snake, 'paused');
    });
  }

  it('but not when the focus moves to its own toolbar', async () => {
    const snake = await mountRunning();
    control(snake, 'New game').focus();
    await rendered();
    await moreSteps(snake, 2);
    expect(snake.status).to.equal('playing');
  });
});
