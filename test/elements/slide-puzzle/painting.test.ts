import { expect } from '@open-wc/testing';
import { mountWinnable, win } from '../support/games.js';
import { drag } from '../support/input.js';
import { frames, mount, painted, rendered } from '../support/page.js';
import { blocks, QUARTERS } from '../support/pictures.js';
import {
  colorAt,
  distance,
  expectColor,
  expectFreshLook,
  expectLook,
  expectOtherLook,
  GREEN,
  RED,
  screenshot,
} from '../support/pixels.js';
import { activate, isVisible, part } from '../support/screen.js';
import { freezeTime } from '../support/time.js';

describe('<slide-puzzle> painting', () => {
  for (const attributes of ['size="4" numbers', 'size="7x3" width="333" borders="off"']) {
    it(`leaves nothing stale after overlapping slides and undos, with ${attributes}`, async () => {
      const puzzle = await mount('slide-puzzle', `seed="paint" ${attributes}`);
      const { length } = puzzle.board.tiles;
      for (let step = 0; puzzle.board.moves < 30; step++) {
        if (!puzzle.slide((step * 11) % length)) continue;
        await frames(step % 3);
        if (step % 7 === 0) puzzle.undo();
      }
      await expectFreshLook(puzzle);
    });
  }

  it('leaves nothing stale after drags, a win and a restart', async () => {
    const puzzle = await mountWinnable('slide-puzzle', 'width="301"');
    await drag(puzzle, { x: 2, y: 2 }, { x: 1.3, y: 2 }, { x: 1.8, y: 2 });
    await drag(puzzle, { x: 1, y: 2 }, { x: 0.3, y: 2 });
    await expectFreshLook(puzzle);
    await win(puzzle);
    await expectFreshLook(puzzle);
    puzzle.restart();
    await expectFreshLook(puzzle);
  });

  it('slides a tile over about 120 ms', async () => {
    const image = blocks('blue blue blue', 'blue blue blue', 'red blue blue');
    const puzzle = await mountWinnable(
      'slide-puzzle',
      `image="${image}" style="--parlor-board: lime"`,
    );
    await expectColor(puzzle, { x: 1, y: 2 }, RED);
    const time = freezeTime();
    puzzle.slide(7);
    await frames(2);
    time.pass(40);
    await expectColor(puzzle, { x: 0.4, y: 2 }, RED);
    for (const x of [-0.4, 1.4]) await expectColor(puzzle, { x, y: 2 }, GREEN);
    time.pass(110);
    await expectColor(puzzle, { x: -0.4, y: 2 }, RED);
  });

  it('paints again at a new width', async () => {
    const puzzle = await mountWinnable('slide-puzzle', 'width="100%"');
    puzzle.slide(7);
    puzzle.setAttribute('width', '250');
    await rendered();
    await expectFreshLook(await painted(puzzle));
  });

  for (const [name, control, normal, other] of [
    ['numbers', 'Numbers', 'off', ''],
    ['borders', 'Bevelled edges', 'on', 'OFF'],
  ]) {
    it(`has ${name} ${normal} until the author or the player says otherwise`, async () => {
      const puzzle = await mountWinnable('slide-puzzle');
      const standard = screenshot(puzzle);
      puzzle.setAttribute(name, other);
      await expectOtherLook(puzzle, standard);
      const changed = screenshot(puzzle);
      puzzle.setAttribute(name, normal);
      await expectLook(puzzle, standard);
      await activate(puzzle, control);
      await expectLook(puzzle, changed);
      Object.assign(puzzle, { [name]: normal === 'on' });
      await expectLook(puzzle, standard);
    });
  }

  it('shows the small finished picture, unless reference is off', async () => {
    const puzzle = await mountWinnable('slide-puzzle', `image="${QUARTERS}"`);
    await expectColor(puzzle, { x: 0, y: 0 }, RED);
    puzzle.reference = 'off';
    await rendered();
    expect(isVisible(part(puzzle, 'reference'))).to.be.false;
    puzzle.reference = true;
    await rendered();
    const small = part(puzzle, 'reference') as HTMLCanvasElement;
    expect(isVisible(small)).to.be.true;
    const { data } = small.getContext('2d')!.getImageData(small.width - 3, small.height - 3, 1, 1);
    expect([...data]).to.eql([255, 255, 0, 255]);
  });

  it('has a built-in picture in which no two tiles of 5x5 look alike', async () => {
    const puzzle = await mount('slide-puzzle', 'size="5" width="200" borders="off" seed="a"');
    const spots = [-0.3, 0.3].flatMap((x) => [-0.3, 0.3].map((y) => ({ x, y })));
    const looks = puzzle.board.tiles.map((_, cell) =>
      spots.flatMap(({ x, y }) =>
        colorAt(puzzle, { x: (cell % 5) + x, y: Math.floor(cell / 5) + y }),
      ),
    );
    looks.forEach((look, cell) => {
      for (const other of looks.slice(0, cell)) expect(distance(look, other)).to.be.above(15);
    });
  });
});
