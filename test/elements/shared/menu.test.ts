import { expect } from '@open-wc/testing';
import { TAGS } from '../support/games.js';
import { mount } from '../support/page.js';
import { openMenu, part } from '../support/screen.js';

for (const tag of TAGS) {
  it(`<${tag}> lists its menu in one column, inside a narrow game`, async () => {
    const game = await mount(tag, 'width="180" controls="all"');
    await openMenu(game);
    const { left, right } = game.getBoundingClientRect();
    const boxes = [...part(game, 'menu').children].map((item) => item.getBoundingClientRect());
    expect(boxes).not.to.be.empty;
    boxes.forEach((box, index) => {
      expect(box.left).to.be.at.least(left);
      expect(box.right).to.be.at.most(right);
      if (index) expect(box.top).to.be.at.least(boxes[index - 1].bottom - 0.5);
    });
  });
}
