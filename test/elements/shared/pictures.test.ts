import { expect } from '@open-wc/testing';
import { advance, mountWinnable, TAGS } from '../support/games.js';
import { answerFileDialog, click, drop } from '../support/input.js';
import {
  details,
  eventTypes,
  type Game,
  mount,
  rendered,
  until,
  warnings,
} from '../support/page.js';
import { blocks, fixtureFile, fixtureUrl, QUARTERS, urlOf } from '../support/pictures.js';
import {
  BLUE,
  colorAt,
  distance,
  expectColor,
  expectLook,
  GREEN,
  RED,
  screenshot,
  YELLOW,
} from '../support/pixels.js';
import { isVisible, nameOf, part, spoken, textOf } from '../support/screen.js';

const FORMATS = ['png', 'jpg', 'gif', 'bmp', 'webp', 'svg'];
const FILES = [...FORMATS.map((format) => `quarters.${format}`), 'quarters-exif-turned.jpg'];
const NO_PICTURE = new File(['Dear reader'], 'letter.png', { type: 'image/png' });

/** Tiles 1 and 2 are at home on top, and 3 is at the bottom right. */
const mountPuzzle = (attributes = '', children = '') =>
  mount('slide-puzzle', `size="2" tiles="1 2 0 3" ${attributes}`, children);

/** A tile has one colour from corner to corner only if the picture is cut in the right places. */
async function expectQuarters(puzzle: Game): Promise<void> {
  for (const offset of [-0.4, 0.4]) {
    await expectColor(puzzle, { x: offset, y: offset }, RED, 60);
    await expectColor(puzzle, { x: 1 + offset, y: offset }, GREEN, 60);
    await expectColor(puzzle, { x: 1 + offset, y: 1 + offset }, BLUE, 60);
  }
}

describe("a puzzle's picture", () => {
  for (const name of FILES) {
    it(`can be ${name}, by attribute or dropped`, async () => {
      await expectQuarters(await mountPuzzle(`image="${fixtureUrl(name)}"`));
      const puzzle = await mountPuzzle();
      expect(drop(puzzle, await fixtureFile(name))).to.be.true;
      await expectQuarters(puzzle);
      expect(eventTypes(puzzle)).to.eql([]);
    });
  }

  it('comes from the file dialog, and stays for the next game', async () => {
    const puzzle = await mountPuzzle();
    answerFileDialog(await fixtureFile('quarters.png'));
    await click(puzzle, 'Open a picture…');
    await expectQuarters(puzzle);
    puzzle.restart();
    await rendered();
    await expectQuarters(puzzle);
  });

  it('is cropped to the middle, never stretched', async () => {
    const wide = blocks('white white red lime white white', 'white white blue yellow white white');
    const tall = blocks('white white', 'red lime', 'blue yellow', 'white white');
    for (const image of [wide, tall]) await expectQuarters(await mountPuzzle(`image="${image}"`));
  });

  it('is cropped to a grid that is not square', async () => {
    const image = blocks(
      'white white white white',
      'red lime blue red',
      'red red red red',
      'white white white white',
    );
    const puzzle = await mount(
      'slide-puzzle',
      `size="4x2" tiles="1 2 3 4 5 6 0 7" image="${image}"`,
    );
    await expectColor(puzzle, { x: 1, y: -0.35 }, GREEN, 60);
    await expectColor(puzzle, { x: 1, y: 1.35 }, RED, 60);
  });

  it('leaves a transparent tile easy to tell from the gap', async () => {
    const puzzle = await mountPuzzle(`borders="off" image="${blocks('red #0000', '#0000 #0000')}"`);
    await expectColor(puzzle, { x: 0, y: 0 }, RED);
    const [tile, gap] = [1, 0].map((x) => colorAt(puzzle, { x, y: 1 }));
    expect(distance(tile, gap)).to.be.above(100);
  });

  it('fills in the missing piece on a win', async () => {
    const puzzle = await mountPuzzle(`image="${QUARTERS}"`);
    await expectQuarters(puzzle);
    puzzle.slide(3);
    await expectColor(puzzle, { x: 1, y: 1 }, YELLOW);
    await expectColor(puzzle, { x: 0, y: 1 }, BLUE);
  });

  it('can be a child <img>, which is not shown itself and lends its alt', async () => {
    const puzzle = await mountPuzzle(
      '',
      ` <img src="${QUARTERS}" alt="Four squares"> <span slot="win">!</span>`,
    );
    await expectQuarters(puzzle);
    expect(isVisible(puzzle.querySelector('img'))).to.be.false;
    expect(nameOf(part(puzzle, 'board'))).to.contain('Four squares');
    expect(warnings).to.eql([]);
  });

  it('follows a child <img> that comes late or changes, until image is set', async () => {
    const puzzle = await mountPuzzle();
    const image = puzzle.appendChild(Object.assign(new Image(), { src: QUARTERS }));
    await expectQuarters(puzzle);
    await image.decode();
    image.src = fixtureUrl('blue.png');
    await expectColor(puzzle, { x: 0, y: 0 }, BLUE);
    puzzle.image = blocks('yellow');
    await expectColor(puzzle, { x: 0, y: 0 }, YELLOW);
  });

  for (const type of ['load', 'error']) {
    it(`takes no late ${type} event of a child's last address for that of its next`, async () => {
      const puzzle = await mountPuzzle('', `<img src="${QUARTERS}">`);
      await expectQuarters(puzzle);
      const image = puzzle.querySelector('img')!;
      image.src = urlOf(await fixtureFile('blue.png'));
      await Promise.resolve();
      await puzzle.updateComplete;
      image.dispatchEvent(new Event(type));
      await expectColor(puzzle, { x: 0, y: 0 }, BLUE);
      expect(eventTypes(puzzle)).to.eql([]);
    });
  }

  it('is the built-in one again when image is removed', async () => {
    const puzzle = await mountPuzzle();
    const builtIn = screenshot(puzzle);
    puzzle.image = QUARTERS;
    await expectQuarters(puzzle);
    puzzle.image = undefined;
    await expectLook(puzzle, builtIn);
  });

  it('stays, with the game, when a dropped file is no picture', async () => {
    const puzzle = await mountPuzzle();
    drop(puzzle, await fixtureFile('quarters.png'));
    await expectQuarters(puzzle);
    drop(puzzle, NO_PICTURE);
    await until(() => textOf(puzzle, 'notice'));
    expect(textOf(puzzle, 'notice')).to.contain('not a picture');
    expect(eventTypes(puzzle)).to.eql(['error']);
    await expectQuarters(puzzle);
  });

  it('is refused over 100 MB', async () => {
    const puzzle = await mountPuzzle();
    const megabyte = new Blob([new Uint8Array(2 ** 20)]);
    drop(puzzle, new File(Array(101).fill(megabyte), 'huge.png'));
    await until(() => textOf(puzzle, 'notice').includes('100 MB'));
  });

  it('can be dropped only where Open shows', async () => {
    const file = await fixtureFile('quarters.png');
    for (const attributes of [`image="${QUARTERS}"`, 'win-text="!"', 'controls="undo"']) {
      expect(drop(await mountPuzzle(attributes), file), attributes.slice(0, 9)).to.be.false;
    }
    expect(drop(await mountPuzzle('win-text="!" controls="open"'), file)).to.be.true;
  });
});

describe('image', () => {
  it('is the texture of a gomoku board', async () => {
    const gomoku = await mountWinnable('gomoku-board', `image="${QUARTERS}"`);
    await expectColor(gomoku, { x: 1.5, y: 1.5 }, RED, 110);
    await expectColor(gomoku, { x: 1.5, y: 6.5 }, BLUE, 110);
  });

  it("is the snake's background, as a BMP too", async () => {
    const snake = await mountWinnable('snake-game', `image="${fixtureUrl('quarters.bmp')}"`);
    await expectColor(snake, { x: 0, y: 0 }, RED, 110);
    await expectColor(snake, { x: 0, y: 7 }, BLUE, 110);
  });

  for (const tag of TAGS) {
    it(`leaves <${tag}> its game and its own look when it is not a picture`, async () => {
      const plain = await mountWinnable(tag);
      const game = await mountWinnable(tag);
      [plain, game].forEach(advance);
      game.image = urlOf(NO_PICTURE);
      await until(() => textOf(game, 'notice'));
      expect(textOf(game, 'notice')).to.contain('Cannot open the picture');
      expect(spoken(game)).to.contain('Cannot open the picture');
      expect(details(game, 'error')).to.have.length(1);
      expect(game.board).to.eql(plain.board);
      await expectColor(game, { x: 0, y: 0 }, colorAt(plain, { x: 0, y: 0 }), 2);
    });
  }

  it('names a missing picture, once, to the page and on the console', async () => {
    const puzzle = await mountPuzzle(`image="${fixtureUrl('missing.png')}"`);
    await until(() => textOf(puzzle, 'notice'));
    puzzle.restart();
    await rendered();
    expect(details(puzzle, 'error')).to.have.length(1);
    expect(details(puzzle, 'error')[0].message).to.contain('missing.png');
    expect(warnings.join()).to.contain('image').and.contain('missing.png');
  });

  it('takes its complaint back when it is put right', async () => {
    const puzzle = await mountPuzzle(`image="${urlOf(NO_PICTURE)}"`);
    await until(() => textOf(puzzle, 'notice'));
    puzzle.image = QUARTERS;
    await expectQuarters(puzzle);
    expect(textOf(puzzle, 'notice')).to.equal('');
  });
});
