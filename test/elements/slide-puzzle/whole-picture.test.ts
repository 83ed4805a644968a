import { expect } from '@open-wc/testing';
import { click, clickCell } from '../support/input.js';
import { eventually, mount, rendered, warnings } from '../support/page.js';
import { blocks, QUARTERS } from '../support/pictures.js';
import { BLUE, colorAt, expectColor, GREEN, RED } from '../support/pixels.js';
import { choose, control, isRinged, part, textOf } from '../support/screen.js';

const FIRST = { x: 0, y: 0 };
const mountPuzzle = (attributes = '', children = '') =>
  mount('slide-puzzle', `tiles="1 2 0 3" ${attributes}`, children);

function shapeOf(puzzle) {
  const { width, height } = part(puzzle, 'board').getBoundingClientRect();
  return width / height;
}

describe("<slide-puzzle>'s whole picture", () => {
  it('has the shape that ratio gives, or its own', async () => {
    const puzzle = await mountPuzzle(`ratio="3:2" image="${blocks('red red')}"`);
    expect(shapeOf(puzzle)).to.be.closeTo(1.5, 0.01);
    puzzle.ratio = 'auto';
    await eventually(() => expect(shapeOf(puzzle)).to.be.closeTo(2, 0.01));
  });

  it('is cropped where image-position says', async () => {
    const puzzle = await mountPuzzle(`image="${blocks('red', 'lime', 'blue')}"`);
    const kept = { top: RED, '0 100%': BLUE, 'Bottom-Left': BLUE, 'left 0 bottom -360px': GREEN };
    for (const [position, color] of Object.entries(kept)) {
      puzzle.imagePosition = position;
      await rendered();
      await expectColor(puzzle, { x: 0, y: 0.3 }, color);
    }
    expect(warnings).to.eql([]);
  });

  it('warns of a bad ratio or position, and plays on', async () => {
    const puzzle = await mountPuzzle('ratio="wide" image-position="face"');
    expect(warnings.join()).to.contain('ratio="wide"').and.contain('image-position="face"');
    expect(shapeOf(puzzle)).to.be.closeTo(1, 0.01);
    expect(puzzle.slide(3)).to.be.true;
  });

  it('gets its caption once it is whole, however that came about', async () => {
    const words = '<figcaption>By <a href="/ada">Ada</a></figcaption>';
    const puzzle = await mountPuzzle('', `<figure><img src="${QUARTERS}">${words}</figure>`);
    expect(part(puzzle, 'caption')).not.to.exist;
    await puzzle.solve();
    await rendered();
    expect(part(puzzle, 'caption').querySelector('a').pathname).to.equal('/ada');
    puzzle.caption = '<b>Text</b>';
    await rendered();
    expect(textOf(puzzle, 'caption')).to.equal('<b>Text</b>');
  });

  it('covers the board at a tap on the reference, until a tap that moves nothing', async () => {
    const puzzle = await mountPuzzle();
    const front = getComputedStyle(puzzle.shadowRoot.querySelector('[data-layer=front]'));
    await click(puzzle, 'Show the whole picture');
    await eventually(() => expect(front.opacity).to.equal('1'));
    await clickCell(puzzle, FIRST);
    await eventually(() => expect(front.opacity).to.equal('0'));
    expect(puzzle.board.moves).to.equal(0);
  });
});

describe('look-alike tiles', () => {
  it('show their numbers, and the others do not', async () => {
    const white = 'white white white white white white';
    const dot = blocks(white, 'white red white white white white', white, white, white, white);
    const puzzle = await mountPuzzle(`image="${dot}"`);
    await expectColor(puzzle, FIRST, RED);
    const isDiscAt = (x, y) => colorAt(puzzle, { x: x - 0.43, y: y - 0.35 })[0] < 128;
    expect([isDiscAt(0, 0), isDiscAt(1, 0), isDiscAt(1, 1)]).to.eql([false, true, true]);
  });

  it('are counted for a reader who is nearly done, and marked on request', async () => {
    const puzzle = await mount('slide-puzzle', 'tiles="2 3 1 4 5 6 7 0 8"');
    puzzle.slide(8);
    await rendered();
    expect(textOf(puzzle, 'prompt')).to.contain('Tiles out of place: 3');
    await click(puzzle, 'Mark them');
    expect([0, 1].map((y) => isRinged(puzzle, { x: 0, y }))).to.eql([true, false]);
  });
});

it("keeps the author's size in the list after the player picks another", async () => {
  const puzzle = await mount('slide-puzzle', 'size="6x4" controls="all"');
  await choose(puzzle, 'Size', '3 × 3');
  expect(control(puzzle, 'Size').textContent).to.contain('6 × 4');
});
