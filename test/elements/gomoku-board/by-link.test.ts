import { expect } from '@open-wc/testing';
import { inviteUrl } from '../../../src/elements/gomoku-board/invite.js';
import { Gomoku } from '../../../src/core/index.js';
import { cellNamed } from '../../../src/core/gomoku/points.js';
import { OPENER_WINS, stonesOf } from '../support/games.js';
import { afterTest, mount, stub } from '../support/page.js';
import { activate } from '../support/screen.js';

function boardAt(url: string) {
  const { href } = location;
  history.replaceState(null, '', url);
  afterTest(() => history.replaceState(null, '', href));
  return mount('gomoku-board', 'id="friends" size="9"');
}

/** A board that has been opened by a friend's link with these moves. */
async function received(moves: string) {
  const game = new Gomoku({ size: 9 });
  for (const name of moves.split(' ')) game.place(cellNamed(game, name)!);
  const sender = await boardAt(location.href);
  const url = inviteUrl(sender, game);
  sender.remove();
  return boardAt(url);
}

describe('a game by link', () => {
  it('gives way to a file that is opened', async () => {
    const gomoku = await received('e5');
    expect(stonesOf(gomoku)).to.equal('e5');
    await gomoku.load('a1 b2');
    expect(stonesOf(gomoku)).to.equal('a1 b2');
  });

  it('is shared whole once it is finished', async () => {
    const shared: ShareData[] = [];
    stub(navigator, 'share', async (data: ShareData) => shared.push(data));
    const gomoku = await received(OPENER_WINS);
    await activate(gomoku, 'Share');
    gomoku.remove();
    expect(stonesOf(await boardAt(shared[0].url!))).to.equal(OPENER_WINS);
  });
});
