// Which game pays a prize, and that a begun game outlasts midnight and links.
import { describe, expect, it } from 'vitest';
import { range } from '../../src/core/grid.js';
import { untilMidnight } from '../../src/core/saves/calendar.js';
import { seal, unseal } from '../../src/core/saves/saved-page.js';
import { prizesOnShow } from '../../src/elements/base/game-status.js';
import { HOUR, Reader, step, win } from './support/tabs.js';

const DAILY = { attributes: { tiles: '1 2 3 0 5 6 4 7 8', seed: 'daily' } };
const wordsOf = ({ library }) => library.earnings.prizes.map(({ text }) => text);
const linkTo = (seed: string) => ({ link: { seed, picks: {} } });

describe('a won prize', () => {
  it('keeps its words and its day, and the one that replaces it is still to win', () => {
    const reader = new Reader();
    win(reader.visit({ prize: 'WEEK1' }));
    reader.now += 7 * 24 * HOUR;
    const later = reader.visit({ prize: 'WEEK2' });
    expect(later.library.earnings.prizesOfGame).toMatchObject([
      { text: 'WEEK1', day: '2026-12-25' },
    ]);
    later.library.newGame();
    expect(wordsOf(win(later))).toEqual(['WEEK2', 'WEEK1']);
  });

  it('shows if it is on offer or among the latest two, and otherwise on request', () => {
    const reader = new Reader();
    for (const prize of 'ABCDE') {
      const element = reader.visit({ prize });
      element.library.newGame();
      win(element);
    }
    const { session, library } = reader.visit({ prize: 'B' });
    const offer = { current: { text: 'B', code: '', href: '', slot: '' } };
    const shown = () => prizesOnShow({ session, library, offer }).map(({ text }) => text);
    expect(shown()).toEqual([...'EDB']);
    library.showPrizes();
    expect(shown()).toEqual([...'EDCBA']);
  });

  it('is not one that was added to a won game, nor won by taking that win back', () => {
    const reader = new Reader();
    const gomoku = { game: 'gomoku', attributes: { size: '9' } };
    win(reader.visit({ ...gomoku, prize: '' }));
    const later = reader.visit({ ...gomoku, prize: 'ADDED' });
    later.session.undo();
    expect(wordsOf(win(later))).toEqual([]);
  });

  it('comes from storage as text alone', () => {
    const reader = new Reader();
    win(reader.visit({ prize: 'A' }));
    const page = JSON.parse(reader.entries.get('page')!.replace(/^3\.\w+\./, ''));
    Object.assign(page.slots[0].achievements.prizes[0], { code: { values: [] }, day: 'soon' });
    reader.entries.set('page', seal(3, JSON.stringify(page)));
    const [prize] = reader.visit({ prize: 'A' }).library.earnings.prizes;
    expect([prize.text, prize.code, prize.day]).toEqual(['A', '', undefined]);
  });

  it("is not shown by the next post, whose router inserts it under the first's address", () => {
    const reader = new Reader();
    win(reader.visit({ prize: 'ONE' }, { page: 'one' }));
    const second = reader.visit({ prize: 'TWO' }, { page: 'two', insertedAt: 'one' });
    expect([second.session.status, wordsOf(second)]).toEqual(['ready', []]);
    step(second);
    expect(reader.visit({ prize: 'TWO' }, { page: 'two' }).session.game.moves).toBe(1);
    expect(wordsOf(reader.visit({ prize: 'ONE' }, { page: 'one' }))).toEqual(['ONE']);
  });

  it('is kept by each of 300 games in a page, and a second tab writes nothing', () => {
    const reader = new Reader();
    const page = range(300).map((number) => ({ prize: `${number}` }));
    const tab = reader.open(page);
    [tab[0], tab[299]].forEach(win);
    const stored = reader.entries.get('page');
    expect(reader.open(page).flatMap(wordsOf)).toEqual(['0', '299']);
    expect(reader.entries.get('page')).toBe(stored);
  });
});

describe('no prize is paid by', () => {
  it.each([
    ["a link's deal", {}, '5z2h', 'shared'],
    ['a past day', DAILY, '0001-01-01', 'past-day'],
    ['a day that has begun only further east', DAILY, '2026-12-26', 'past-day'],
  ])('%s, which leads to the game that does', (_, markup, seed, reason) => {
    const element = new Reader().visit({ ...markup, prize: 'X' }, linkTo(seed));
    const details = [];
    element.session.listen(({ type, detail }) => type === 'win' && details.push(detail.shared));
    expect([element.library.earnings.ineligibility, wordsOf(win(element))]).toEqual([reason, []]);
    element.library.newGame();
    expect([wordsOf(win(element)), details]).toEqual([['X'], [true, false]]);
  });

  it.each([
    ['still in force', []],
    ['taken back since', ['white']],
  ])('a pick that the author no longer offers, %s', (_, laterPicks) => {
    const reader = new Reader();
    const markup = { game: 'gomoku', attributes: { size: '9', first: 'black', opponent: 'white' } };
    const element = reader.visit({ ...markup, prize: '', offersAll: true });
    element.library.pick('opponent', '');
    range(8).forEach(() => step(element));
    for (const color of laterPicks) element.library.pick('opponent', color);
    const later = reader.visit({ ...markup, prize: 'X' });
    expect([later.library.earnings.ineligibility, wordsOf(win(later))]).toEqual([
      'other-settings',
      [],
    ]);
    later.library.newGame();
    expect([later.library.earnings.ineligibility, later.session.game.settings.opponent]).toEqual([
      undefined,
      'white',
    ]);
  });

  it("a file of the reader's, though a record that the page's script loads does", () => {
    const open = (isReadersFile: boolean) => {
      const element = new Reader().visit({ prize: 'X' });
      element.library.open(new Reader().visit().session.progress, { isReadersFile });
      return wordsOf(win(element));
    };
    expect([open(true), open(false)]).toEqual([[], ['X']]);
  });
});

describe('what format 2 stored', () => {
  /** Rewrites the reader's one slot as that format had it. */
  function asFormat2(reader: Reader, hasWon = false) {
    const [{ key, label, setups }] = unseal(3, reader.entries.get('page')!).slots;
    const [[setup, saved]] = Object.entries(setups);
    const { record, picks, isOver, isCounted } = saved.games.own;
    const games = { own: { record, picks, matchState: {}, hasWon, isOver, isCounted } };
    const undated = { bests: {}, prizes: hasWon ? [setup] : [] };
    const achievements = { played: 1, won: 0, undated, days: {}, streaks: [], bestStreak: 0 };
    const slot = { key, label, achievements, setups: { [setup]: { ...saved, games } } };
    reader.entries.set('page', seal(2, JSON.stringify({ slots: [slot], migrated: [] })));
  }

  it.each([
    ['a dealt game pays', false, ['X']],
    ["a reader's file for two people does not", true, []],
  ])('opens with its moves: %s', (_, opensFile, words) => {
    const reader = new Reader();
    const forTwo = { game: 'gomoku', attributes: { size: '9', first: 'black' } };
    const markup = { game: 'gomoku', attributes: { ...forTwo.attributes, opponent: 'white' } };
    const element = reader.visit({ ...markup, prize: '' });
    if (opensFile) element.library.open(new Reader().visit(forTwo).session.progress);
    range(8).forEach(() => step(element));
    asFormat2(reader);
    const later = reader.visit({ ...markup, prize: 'X' });
    expect([later.session.game.moves, wordsOf(win(later))]).toEqual([8, words]);
  });

  it('keeps a won prize whose offer has ended since', () => {
    const reader = new Reader();
    win(reader.visit({ prize: 'X' }));
    asFormat2(reader, true);
    expect(wordsOf(reader.visit({ prize: 'X', until: '2026-12-01' }))).toEqual(['X']);
  });
});

describe('a daily game that was begun at 23:55', () => {
  function begun() {
    const reader = Object.assign(new Reader(), { now: Date.parse('2026-12-25T23:55Z') });
    step(reader.visit(DAILY));
    return reader;
  }

  it('is there at 00:05, and still earns its streak and its prize', () => {
    const reader = Object.assign(begun(), { now: Date.parse('2026-12-26T00:05Z') });
    const element = reader.visit(DAILY);
    expect([element.session.game.seed, element.session.game.moves]).toEqual(['2026-12-25', 1]);
    win(element);
    const reloaded = reader.visit(DAILY);
    expect([reloaded.hasPrize(), reloaded.library.earnings.stats.streak]).toEqual([true, 1]);
  });

  it('earns the prize and the place in a form of an offer that ended at midnight', () => {
    const reader = Object.assign(begun(), { now: Date.parse('2026-12-26T00:05Z') });
    const element = win(reader.visit({ ...DAILY, until: '2026-12-25' }));
    expect(element.library.earnings.fieldValue).toContain('2026-12-25');
    element.library.newGame();
    expect(win(element).library.earnings.prizes).toMatchObject([{ day: '2026-12-25' }]);
    expect(element.library.earnings.fieldValue).toBe('');
  });

  it("gives way to today's later, with a way back that pays nothing", () => {
    const reader = Object.assign(begun(), { now: Date.parse('2026-12-26T09:00Z') });
    const element = reader.visit(DAILY);
    const { library, session } = element;
    expect([session.game.seed, library.unfinishedDay]).toEqual(['2026-12-26', '2026-12-25']);
    library.showDay(library.unfinishedDay);
    expect(session.game.moves).toBe(1);
    expect([wordsOf(win(element)), library.earnings.stats.streak]).toEqual([[], 0]);
  });

  it('does not hold the page at 00:05 if it was finished before midnight', () => {
    const reader = begun();
    win(reader.visit(DAILY));
    reader.now = Date.parse('2026-12-26T00:05Z');
    expect(reader.visit(DAILY).session.game.seed).toBe('2026-12-26');
  });
});

it('a link that was played on its day opens that game, with its moves, on the next', () => {
  const reader = new Reader();
  step(reader.visit(DAILY, linkTo('2026-12-25')));
  reader.now += 24 * HOUR;
  const { game } = reader.visit(DAILY, linkTo('2026-12-25')).session;
  expect([game.seed, game.moves]).toEqual(['2026-12-25', 1]);
});

it.each([
  ['forward at 02:00', '2027-03-14T05:30Z', '2027-03-14T07:00Z', -5, -4, 22.5],
  ['back at 02:00', '2027-11-07T04:30Z', '2027-11-07T06:00Z', -4, -5, 24.5],
  ['forward at midnight', '2027-09-04T16:00Z', '2027-09-05T04:00Z', -4, -3, 12],
  ['back at midnight', '2027-04-03T15:00Z', '2027-04-04T03:00Z', -3, -4, 13],
])('the wait for the next day allows for clocks that go %s', (_, now, change, from, to, hours) => {
  const utcOffset = (at: number) => (at < Date.parse(change) ? from : to) * HOUR;
  expect(untilMidnight({ now: () => Date.parse(now), utcOffset })).toBe(hours * HOUR);
});

describe('the value of a form field', () => {
  it('is the last win, in any tab, while the settings stay', () => {
    const reader = new Reader();
    const [tab, other] = [reader.visit(), reader.visit()];
    expect(tab.library.earnings.fieldValue).toBe('');
    win(tab).library.newGame();
    const record = win(tab).session.toRecord();
    tab.library.newGame();
    other.library.catchUp();
    const values = [tab, other, reader.visit()].map(({ library }) => library.earnings.fieldValue);
    expect(values).toEqual([record, record, record]);
    expect(reader.visit({ attributes: { size: '3' } }).library.earnings.fieldValue).toBe('');
  });

  it('is no win under a pick that the author has since taken away', () => {
    const reader = new Reader();
    const markup = { attributes: { size: '4' } };
    const { library } = reader.visit({ ...markup, offersAll: true });
    library.pick('size', '2x2');
    expect(win(reader.visit({ ...markup, offersAll: true })).library.earnings.fieldValue).toContain(
      '2x2',
    );
    expect(reader.visit(markup).library.earnings.fieldValue).toBe('');
  });

  it("is neither a link's deal nor yesterday's game", () => {
    const reader = new Reader();
    expect(win(reader.visit({}, linkTo('friend'))).library.earnings.fieldValue).toBe('');
    expect(win(reader.visit(DAILY)).library.earnings.fieldValue).toContain('2026-12-25');
    reader.now += 24 * HOUR;
    expect(reader.visit(DAILY).library.earnings.fieldValue).toBe('');
    expect(win(reader.visit(DAILY, linkTo('2026-12-24'))).library.earnings.fieldValue).toBe('');
  });
});
