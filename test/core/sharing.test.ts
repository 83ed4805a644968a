// What Share sends, and what the friend is told.
import { describe, expect, it } from 'vitest';
import { solve } from '../../src/core/puzzle/solver/solve.js';
import { finish } from '../../src/core/search.js';
import { dayLineOf, remarksOf } from '../../src/elements/base/game-status.js';
import { challengeRemarks, sharedText, sharedUrl } from '../../src/elements/base/sharing.js';
import { readLink, readParameter } from '../../src/elements/browser/links.js';
import { puzzleCatalog } from '../../src/elements/slide-puzzle/catalog.js';
import { snakeCatalog } from '../../src/elements/snake-game/catalog.js';
import { createTranslator } from '../../src/i18n/translate.js';
import { type Markup, HOUR, Reader, win } from './support/tabs.js';

const PAGE = 'https://example.com/post';
const PLACE = 'slide-puzzle.0';
const puzzle = (attributes = {}, prize = '') => ({
  prize,
  attributes: { size: '3x2', ...attributes },
});

function open(markup: Markup, href = PAGE, reader = new Reader('friend')) {
  const element = reader.visit(markup, { link: readLink(href, PLACE, ['size']) });
  const context = {
    ...element,
    say: createTranslator(markup.game === 'snake' ? snakeCatalog : puzzleCatalog, 'en').say,
    language: 'en',
    offer: {
      current: markup.prize ? { text: markup.prize } : undefined,
      hasEnded: false,
      hasStakes: Boolean(markup.prize),
    },
    clock: { now: () => reader.now, utcOffset: () => 0 },
    isStored: true,
    parameter: (name) => readParameter(href, PLACE, name),
  };
  return {
    ...context,
    text: () => sharedText(context, 'Puzzle', 'The end'),
    url: () => sharedUrl(context, { href, place: PLACE, names: ['size'] }),
    told: () => challengeRemarks(context)[0]?.text,
  };
}

/** Wins in so many moves more than it need take. */
function winWith(extra: number, element) {
  const { session } = element;
  const [tile] = finish(solve(session.game, session.game.tiles));
  for (let move = 0; move < extra; move++) session.play(tile);
  return win(element);
}

const send = (markup: Markup, reader = new Reader('sender')) =>
  winWith(2, open(markup, PAGE, reader));

describe('a shared result', () => {
  it('reads as a person would write it', () => {
    const reader = new Reader();
    const { text, session } = send(puzzle());
    expect(text()).toBe(`Puzzle: I solved it in ${session.game.moves} moves. Can you beat that?`);
    send(puzzle({ seed: 'daily' }), reader);
    reader.now += 24 * HOUR;
    expect(send(puzzle({ seed: 'daily' }), reader).text()).toMatch(
      /^Puzzle, December 26 \(2 days in a row\): I solved it in \d+ moves\. Can you beat that\?$/,
    );
  });

  it.each([
    ['assist', /^Puzzle: I solved it in \d+ moves \(with help\)\.$/],
    ['giveUp', /^Puzzle: The end$/],
  ])('sets nothing to beat after %s', (command, text) => {
    const sender = open(puzzle());
    sender.session[command]();
    expect(win(sender).text()).toMatch(text);
    expect(sender.url()).not.toContain('beat');
  });

  describe.each([
    ['a deal', puzzle()],
    ['a daily game', puzzle({ seed: 'daily' })],
    ['a daily game with a prize', puzzle({ seed: 'daily' }, 'Tea')],
    ['a fixed seed with a prize', puzzle({ seed: 'abc' }, 'Tea')],
  ])('of %s', (_, markup) => {
    const sender = send(markup);
    const result = `${sender.session.game.moves} moves`;

    it.each([
      [0, `You beat your friend’s ${result}!`],
      [2, `A tie with your friend: ${result}.`],
      [4, `You did not beat your friend’s ${result}.`],
    ])('is compared with a win of %i more moves, also after a reload', (extra, verdict) => {
      const reader = new Reader('friend');
      const friend = open(markup, sender.url(), reader);
      expect(friend.told()).toBe(`The result to beat: ${result}.`);
      expect(winWith(extra, friend).told()).toBe(verdict);
      expect(open(markup, sender.url(), reader).told()).toBe(verdict);
      expect(friend.hasPrize()).toBe(markup.prize !== '');
    });

    it('is not beaten with help', () => {
      const friend = open(markup, sender.url());
      friend.session.assist();
      expect(win(friend).told()).toMatch(/^You did not beat/);
    });

    it('is not compared with a game of another size', () => {
      const friend = open({ ...markup, offersAll: true }, sender.url());
      friend.library.pick('size', '2x2');
      expect(win(friend).told()).toBeUndefined();
    });
  });

  it('names no deal under a prize, and is compared with the friend’s own', () => {
    const markup = puzzle({}, 'Tea');
    const url = send(markup).url();
    const friend = open(markup, url);
    expect([...new URL(url).searchParams.keys()]).toEqual(['slide-puzzle-0-beat']);
    expect(friend.told()).toMatch(/^The result to beat/);
    expect(win(friend).hasPrize()).toBe(true);
  });

  it('of a day is not compared with the next day’s game', () => {
    const markup = puzzle({ seed: 'daily' }, 'Tea');
    const reader = new Reader('friend');
    reader.now += 24 * HOUR;
    const friend = open(markup, send(markup).url(), reader);
    expect(friend.told()).toBeUndefined();
    friend.library.showDay('2026-12-25');
    expect(friend.told()).toMatch(/^The result to beat/);
  });

  it('of a past day opens that day under a prize, and pays nothing', () => {
    const markup = puzzle({ seed: 'daily' }, 'Tea');
    const sender = open(markup);
    sender.library.showDay('2026-12-20');
    const friend = win(open(markup, win(sender).url()));
    expect([friend.session.game.seed, friend.hasPrize()]).toEqual(['2026-12-20', false]);
    expect(friend.told()).toMatch(/^A tie/);
  });

  it('of a snake is its score, which a higher one beats', () => {
    const markup = { game: 'snake', prize: '', attributes: { size: '6', foods: '32' } };
    const crash = (element, direction: number) => {
      while (!element.session.result) element.session.play(direction);
      return element;
    };
    const [low, high] = [0, 1]
      .map((direction) => ({ direction, sender: crash(open(markup), direction) }))
      .sort((a, b) => a.sender.session.game.score - b.sender.session.game.score);
    expect(high.sender.text()).toMatch(/^Puzzle: I scored \d points\. Can you beat that\?$/);
    expect(crash(open(markup, low.sender.url()), high.direction).told()).toMatch(/^You beat/);
    expect(crash(open(markup, high.sender.url()), low.direction).told()).toMatch(/^You did not/);
  });
});

describe('Play again', () => {
  const snake = (attributes = {}) => ({
    game: 'snake',
    prize: '',
    attributes: { size: '6', foods: '32', ...attributes },
  });
  function crash(element) {
    while (!element.session.result) element.session.play(0);
    return element;
  }

  it('gives another try at a friend’s score, which a reload keeps', () => {
    const sender = crash(open(snake(), PAGE, new Reader('sender')));
    const reader = new Reader('friend');
    crash(open(snake(), sender.url(), reader)).library.playAgain();
    const { session, library, told } = open(snake(), sender.url(), reader);
    expect([session.status, session.game.seed]).toEqual(['ready', sender.session.game.seed]);
    expect(told()).toMatch(/^The result to beat/);
    expect(library.isShared).toBe(true);
  });

  it('repeats a past day that was lost', () => {
    const page = open(snake({ seed: 'daily', foods: '1', target: '20' }));
    page.library.showDay('2026-12-20');
    crash(page).library.playAgain();
    expect([page.session.status, page.session.game.seed]).toEqual(['ready', '2026-12-20']);
  });

  it('leads from a past day that was won to today', () => {
    const page = open(puzzle({ seed: 'daily' }));
    page.library.showDay('2026-12-20');
    win(page).library.playAgain();
    expect(page.session.game.seed).toBe('2026-12-25');
  });
});

it('tells the day and the streak on arrival, and names any other day', () => {
  const reader = new Reader();
  const markup = puzzle({ seed: 'daily', since: '2026-12-20' });
  send(markup, reader);
  reader.now += 24 * HOUR;
  const page = open(markup, `${PAGE}?slide-puzzle-0=2026-12-19`, reader);
  expect(dayLineOf(page)).toEqual({ day: 'December 26', streak: '1 day in a row' });
  expect(remarksOf(page)[0].text).toMatch(/not for a day from December 20, 2026 to today/);
  page.library.showDay('2026-12-20');
  expect(dayLineOf(page)).toBeUndefined();
  expect(remarksOf(page)[0].text).toBe('The game of December 20, 2026.');
});

it('tells the day and the streak of today’s game from a link that names a size', () => {
  const markup = { attributes: { seed: 'daily' } };
  const link = `${PAGE}?slide-puzzle-0=2026-12-25&slide-puzzle-0-size=3x2`;
  const page = win(open(markup, link));
  expect(page.library.state.selected.kind).toBe('link');
  expect(dayLineOf(page)).toMatchObject({ day: 'December 25', streak: '1 day in a row' });
  expect(dayLineOf(page).next).toMatch(/^Next game in/);
  expect(remarksOf(page)).toMatchObject([
    { text: 'A shared game.', action: { label: 'My own game' } },
  ]);
});

it('counts down to the next game only once today needs no other try', () => {
  const crashed = (attributes = {}) => {
    const page = open({ game: 'snake', prize: '', attributes: { seed: 'daily', ...attributes } });
    while (!page.session.result) page.session.play(0);
    return dayLineOf(page);
  };
  expect(crashed({ target: '20' }).next).toBeUndefined();
  expect(crashed().next).toMatch(/^Next game in/);
});
