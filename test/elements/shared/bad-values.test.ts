import { expect } from '@open-wc/testing';
import { verify } from '../../../src/core/index.js';
import { advance, mountWinnable, sizeOf, TAGS } from '../support/games.js';
import { add, details, eventsOf, mount, rendered, until, warnings } from '../support/page.js';

/** The attribute, a bad value, and something that the warning must offer in its place. */
type Mistake = [name: string, value: string, accepted: string];

const SHARED: Mistake[] = [
  ['size', 'large', 'cells'],
  ['size', '400', 'width'],
  ['size', '400px', 'width'],
  ['width', 'wide', 'CSS length'],
  ['width', '-300', 'CSS length'],
  ['controls', 'restart teleport', 'undo'],
  ['win-href', 'ftp:prize', 'mailto'],
];

const OWN: Record<string, Mistake[]> = {
  'slide-puzzle': [
    ['size', '1', '2 to 20'],
    ['size', '3x21', '2 to 20'],
    ['tiles', '2 1 3 4 5 6 7 8 0', 'solvable'],
    ['tiles', '1 2 3 4 5 6 7 8 0', 'finished'],
    ['tiles', '1 1 3 4 5 6 0 7 8', 'once each'],
    ['gap', 'middle', 'top-left'],
    ['gap', '10', '1 to 9'],
    ['shuffle-moves', '-3', 'whole number'],
    ['numbers', 'maybe', 'on or off'],
    ['borders', 'maybe', 'on or off'],
    ['reference', 'maybe', 'on or off'],
  ],
  'gomoku-board': [
    ['size', '4', '5 to 26'],
    ['size', '27', '5 to 26'],
    ['rules', 'chess', 'renju'],
    ['first', 'red', 'black'],
    ['opponent', 'robot', 'white'],
    ['level', '6', '1 to 5'],
    ['show-move', 'last', 'whole number'],
    ['coordinates', 'maybe', 'on or off'],
  ],
  'snake-game': [
    ['size', '4', '5 to 100'],
    ['size', '101', '5 to 100'],
    ['speed', 'warp', 'steps a second'],
    ['target', '0', 'whole number'],
    ['edges', 'bounce', 'wrap'],
    ['foods', '0', 'whole number'],
    ['obstacles', '1200', 'whole number'],
  ],
};

for (const tag of TAGS) {
  describe(`<${tag}> with a bad value`, () => {
    for (const [name, value, accepted] of [...SHARED, ...OWN[tag]]) {
      it(`${name}="${value}" warns once, fires one error and plays the default`, async () => {
        const game = add(tag, `seed="s" ${name}="${value}"`);
        const plain = add(tag, 'seed="s"');
        await until(() => warnings.length);
        game.restart();
        await rendered();
        expect(warnings).to.have.length(1);
        expect(warnings[0]).to.contain(name).and.contain(value).and.contain(accepted);
        expect(details(game, 'error')).to.have.length(1);
        expect(warnings[0]).to.contain(details(game, 'error')[0].message);
        expect(game.board).to.eql(plain.board);
        expect(verify(game.save())).to.eql(verify(plain.save()));
        expect(game.offsetWidth).to.equal(plain.offsetWidth);
      });
    }

    it('fires an error that does not bubble, also for a value that comes later', async () => {
      const game = await mountWinnable(tag);
      game.width = 'wide';
      await rendered();
      expect(eventsOf(game).map(({ type, bubbles }) => [type, bubbles])).to.eql([['error', false]]);
      advance(game);
      expect(game.status).to.equal('playing');
    });

    it('keeps its good attributes', async () => {
      const game = await mount(tag, 'size="6" width="wide" controls="teleport"');
      expect(sizeOf(game)).to.equal('6x6');
      expect(warnings).to.have.length(2);
    });

    it('lets a listener for the error put the value right', async () => {
      const game = await mount(tag);
      game.addEventListener('error', () => {
        game.size = 6;
      });
      game.size = 'large';
      await rendered();
      expect(sizeOf(game)).to.equal('6x6');
      expect(game.shadowRoot!.querySelector('[part~=board]')!.clientWidth).to.be.above(0);
    });
  });
}

describe('attributes that are set one after another', () => {
  it('are judged together', async () => {
    const puzzle = await mount('slide-puzzle', 'size="3" tiles="1 2 3 4 5 6 0 7 8"');
    puzzle.size = 2;
    puzzle.tiles = '1 2 0 3';
    expect(puzzle.board.tiles).to.eql([1, 2, 0, 3]);
    expect(warnings).to.eql([]);
  });
});
