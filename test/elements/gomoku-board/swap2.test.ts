import { expect } from '@open-wc/testing';
import { mount } from '../support/page.js';
import { activate } from '../support/screen.js';

describe('<gomoku-board> Swap2', () => {
  it('gives the players a colour in the tally only once it is taken', async () => {
    const gomoku = await mount('gomoku-board', 'size="9" opening-rule="swap2"');
    const colors = () =>
      [...gomoku.shadowRoot!.querySelectorAll('[part=counter] .stone')].map(
        ({ classList }) => classList[1],
      );
    for (const point of ['e5', 'e6', 'f5']) gomoku.place(point);
    await gomoku.updateComplete;
    expect(colors()).to.eql([]);
    await activate(gomoku, 'Black');
    await gomoku.updateComplete;
    expect(colors()).to.eql(['white', 'black']);
  });
});
