import { expect } from '@open-wc/testing';
import { mount } from '../support/page.js';
import { activate, part, textOf } from '../support/screen.js';

const WIDTH = 360;
const STILL = '(;SZ[9]AB[ee])';
const LONG = 'A comment that is longer than the prompt. '.repeat(5).trim();
const lesson = (comment: string) => `(;SZ[9]PB[Ann]PW[Bo];B[ee]C[${comment}])`;

const reserving = (bars: number | string) =>
  `style="display:block;padding-top:var(--parlor-ready,calc(min(100%,${WIDTH}px) + ${bars}px))"`;
const mountBoard = (attributes: string) => mount('gomoku-board', `${attributes} width="${WIDTH}"`);

describe('<gomoku-board> in the space that a page has reserved', () => {
  const CASES: [name: string, attributes: string, reserved: number, alone: number][] = [
    ['a diagram without moves', `readonly position="${STILL}"`, 108, 44],
    ['that diagram without controls', `readonly controls="none" position="${STILL}"`, 108, 0],
    ['that diagram with a comment', 'readonly position="(;SZ[9]AB[ee]C[Hm.])"', 204, 140],
    ['a game with players and comments', `position="${lesson(LONG)}"`, 108, 244],
  ];

  for (const [name, attributes, reserved, alone] of CASES) {
    it(`keeps to it with ${name}`, async () => {
      const styles = [reserving(reserved), reserving(`${reserved}.00`), reserving(alone), ''];
      const bars: number[] = [];
      for (const style of styles) {
        const gomoku = await mountBoard(`${attributes} ${style}`);
        bars.push(gomoku.offsetHeight - WIDTH);
        gomoku.remove();
      }
      expect(bars).to.eql([reserved, reserved, alone, alone]);
    });
  }

  it('has the comment in the prompt, until the reader plays or asks for more', async () => {
    const played = await mountBoard(`position="${lesson('The centre.')}" ${reserving(108)}`);
    expect(textOf(played, 'prompt')).to.equal('White to move The centre.');
    played.place('a1');
    await activate(played, 'Undo');
    expect(textOf(played, 'comment')).to.equal('The centre.');

    const asked = await mountBoard(`position="${lesson(LONG)}" ${reserving(108)}`);
    expect(part(asked, 'comment')).to.be.null;
    await activate(asked, 'Show more');
    expect(textOf(asked, 'comment')).to.equal(LONG);
  });
});
