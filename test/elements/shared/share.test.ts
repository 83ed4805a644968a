import { expect } from '@open-wc/testing';
import { verify } from '../../../src/core/index.js';
import { mountWinnable, mountWon, sizeOf, TAGS, win } from '../support/games.js';
import { click } from '../support/input.js';
import { add, afterTest, type Game, rendered, stub, until } from '../support/page.js';
import { activate, spoken, textOf } from '../support/screen.js';

const seedOf = (game: Game): string => verify(game.save()).seed;

const refuse = (name: string) => () => Promise.reject(new DOMException('Refused', name));

/** Gives the browser a share sheet, or none, and a clipboard. Returns what is copied. */
function equipBrowser(share?: (data: ShareData) => Promise<unknown>): string[] {
  const copied: string[] = [];
  stub(navigator, 'share', share);
  stub(navigator, 'clipboard', { writeText: async (text: string) => copied.push(text) });
  return copied;
}

async function sharedBy(game: Game): Promise<ShareData> {
  const shared: ShareData[] = [];
  const copied = equipBrowser(async (data) => shared.push(data));
  await activate(game, 'Share');
  expect([shared.length, copied.length]).to.eql([1, 0]);
  return shared[0];
}

/** Wins a game, shares it, and comes to the page again by that link, with no game on it yet. */
async function followLinkOf(...mounting: Parameters<typeof mountWon>): Promise<void> {
  const game = await mountWon(...mounting);
  const { url } = await sharedBy(game);
  const { href } = location;
  game.remove();
  history.replaceState(null, '', url);
  afterTest(() => history.replaceState(null, '', href));
}

describe('Share', () => {
  const RESULTS = {
    'slide-puzzle': /I solved it in 2 moves/,
    'gomoku-board': /White wins/,
    'snake-game': /I scored 2 points/,
  };

  for (const tag of TAGS) {
    it(`gives the result of <${tag}> and a link to this page, and keeps the prize secret`, async () => {
      const { text, url } = await sharedBy(await mountWon(tag, 'win-text="Code MISO"'));
      expect(text).to.match(RESULTS[tag]).and.not.contain('MISO');
      expect(url!.startsWith(location.href), url).to.be.true;
    });
  }

  for (const tag of ['slide-puzzle', 'gomoku-board'] as const) {
    it(`says that a win of <${tag}> had help, only if it had`, async () => {
      expect((await sharedBy(await mountWon(tag))).text).not.to.contain('with help');
      const game = await mountWinnable(tag);
      await game.hint();
      await win(game);
      expect((await sharedBy(game)).text).to.match(/ \(with help\)\.?$/);
    });
  }

  for (const [when, share] of [
    ['there is no share sheet', undefined],
    ['sharing is not allowed', refuse('NotAllowedError')],
  ] as const) {
    it(`copies the line, and says so, when ${when}`, async () => {
      const game = await mountWon('slide-puzzle');
      const copied = equipBrowser(share);
      await click(game, 'Share');
      await until(() => textOf(game, 'notice'));
      expect(copied.join()).to.match(/I solved it.* http/);
      expect(spoken(game)).to.contain('copied');
    });
  }

  it('does nothing more when the player cancels', async () => {
    const game = await mountWon('slide-puzzle');
    const copied = equipBrowser(refuse('AbortError'));
    await activate(game, 'Share');
    expect(copied).to.eql([]);
    expect(textOf(game, 'notice')).to.equal('');
  });

  it('shows the line when there is no clipboard either', async () => {
    const game = await mountWon('slide-puzzle');
    for (const key of ['share', 'clipboard']) stub(navigator, key, undefined);
    await activate(game, 'Share');
    expect(textOf(game, 'notice')).to.contain(location.href);
  });
});

describe('a shared link', () => {
  const SEED = 'Any & all = 猫';

  it('deals the same seed, also on a restart, and changes nothing else', async () => {
    await followLinkOf('snake-game', `seed="${SEED}"`);
    const game = add('snake-game');
    expect(seedOf(game)).to.equal(SEED);
    expect(sizeOf(game)).to.equal('40x30');
    await rendered();
    game.restart();
    expect(seedOf(game)).to.equal(SEED);
  });

  it('is taken only by the element that it is meant for', async () => {
    await followLinkOf('slide-puzzle', `id="second" seed="${SEED}"`);
    const games = [
      add('slide-puzzle', 'id="first"'),
      add('slide-puzzle', 'id="second"'),
      add('slide-puzzle'),
      add('snake-game', 'id="second"'),
    ];
    expect(games.map((game) => seedOf(game) === SEED)).to.eql([false, true, false, false]);
  });

  it('finds an element without an id by its place', async () => {
    const first = add('slide-puzzle');
    await followLinkOf('slide-puzzle', `seed="${SEED}"`);
    first.remove();
    const games = [add('slide-puzzle'), add('slide-puzzle')];
    expect(games.map((game) => seedOf(game) === SEED)).to.eql([false, true]);
  });

  it("does not beat the author's seed", async () => {
    await followLinkOf('slide-puzzle', `seed="${SEED}"`);
    expect(seedOf(add('slide-puzzle', 'seed="mine"'))).to.equal('mine');
  });
});
