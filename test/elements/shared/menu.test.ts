import { expect } from '@open-wc/testing';
import { verify } from '../../../src/core/index.js';
import { mountWon, TAGS } from '../support/games.js';
import { press } from '../support/input.js';
import { mount, rendered } from '../support/page.js';
import {
  choose,
  control,
  isMenuOpen,
  menuLevels,
  nameOf,
  openMenu,
  part,
} from '../support/screen.js';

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

for (const tag of TAGS) {
  it(`<${tag}> has at most seven rows at any level of its menu`, async () => {
    for (const game of [
      await mount(tag, 'controls="all" seed="daily" persist'),
      await mountWon(tag, 'controls="all" win-code="MISO" persist'),
    ]) {
      for await (const _ of menuLevels(game)) {
        const rows = part(game, 'menu').querySelectorAll(':scope > :not([aria-expanded=true])');
        expect(rows.length).to.be.within(1, 7);
      }
    }
  });
}

it('lists the size and the rules among the seven rows of a Swap2 board, which stays one', async () => {
  const game = await mount('gomoku-board', 'opening-rule="swap2" persist');
  await choose(game, 'Play as', 'You open v computer');
  await choose(game, 'Rules', 'Renju');
  await choose(game, 'Size', '19 × 19');
  await openMenu(game);
  expect(part(game, 'menu').children.length).to.equal(7);
  game.place('k10');
  expect(verify(game.save()).settings).to.include({
    'opening-rule': 'swap2',
    rules: 'renju',
    size: '19x19',
  });
});

describe('a submenu', () => {
  it('is entered and left by keyboard, on a row that says whether it is open', async () => {
    const game = await mount('gomoku-board');
    const rows = () => [...part(game, 'menu').children].map(nameOf);
    await openMenu(game);
    const firstLevel = rows();
    expect(firstLevel.filter((name) => name.startsWith('Save'))).to.eql(['Save']);
    const save = control(game, 'Save');
    save.focus();
    await press('Enter');
    expect(rows().slice(0, 2)).to.eql(['Save', 'Save as .png']);
    expect(game.shadowRoot!.activeElement === save).to.be.true;
    expect(save.getAttribute('aria-expanded')).to.equal('true');
    await press(' ');
    expect(rows()).to.eql(firstLevel);
    expect(game.shadowRoot!.activeElement === save).to.be.true;
    expect(save.getAttribute('aria-expanded')).to.equal('false');
  });

  it('closes with the menu, which opens at its first level again', async () => {
    const game = await mount('slide-puzzle');
    await openMenu(game);
    control(game, 'More').click();
    await rendered();
    await press('Tab', ' ', 'Escape');
    expect(isMenuOpen(game)).to.be.false;
    await openMenu(game);
    expect(control(game, 'More').getAttribute('aria-expanded')).to.equal('false');
  });
});
