import { describe, expect, it } from 'vitest';
import { range } from '../../src/core/grid.js';
import { seal } from '../../src/core/saves/saved-page.js';
import { HOUR, Reader, step, win } from './support/tabs.js';

const DAILY = { attributes: { size: '2', seed: 'daily' } };
/** It takes three moves. */
const LONGER = { attributes: { tiles: '1 2 3 0 5 6 4 7 8' } };
const GOMOKU = { game: 'gomoku', attributes: { size: '9' } };
const FREE = { attributes: {} };

const movesOf = ({ session }) => session.game.moves;

describe('tabs', () => {
  it('write nothing for a reader who has not played', () => {
    const reader = new Reader();
    const { library } = reader.visit();
    library.save();
    library.catchUp();
    expect(reader.entries.size).toBe(0);
  });

  it('leave a win alone when an idle one is left, and then catch up', () => {
    const reader = new Reader();
    const idle = reader.visit(LONGER);
    step(idle);
    win(reader.visit(LONGER));
    idle.library.save();
    const { session, library, hasPrize } = reader.visit(LONGER);
    expect([session.result, library.earnings.best, hasPrize()]).toEqual(['win', -3, true]);
    idle.library.catchUp();
    expect([idle.session.result, idle.events.includes('win')]).toEqual(['win', false]);
  });

  it('give one win for a game that is won, taken back and won again after a reload', () => {
    const reader = new Reader();
    win(reader.visit(GOMOKU)).session.undo();
    const again = win(reader.visit(GOMOKU));
    expect([again.events, again.library.earnings.stats.won]).toEqual([['gamemove', 'gameover'], 1]);
  });

  it('store a win that a full store refused, once there is room', () => {
    const reader = new Reader();
    reader.isFull = true;
    const { library } = win(reader.visit());
    expect(library.hasFailedToStore).toBe(true);
    reader.isFull = false;
    library.newGame();
    expect([library.hasFailedToStore, reader.visit().hasPrize()]).toEqual([false, true]);
  });

  it("keep the snake's best as soon as it is passed", () => {
    const reader = new Reader();
    const snake = { game: 'snake', attributes: { size: '12x9', seed: '174' } };
    const { session, library } = reader.visit(snake);
    while (!session.game.score) session.play(1);
    library.newGame();
    expect([session.status, reader.visit(snake).library.earnings.best]).toEqual(['ready', 1]);
  });
});

describe('a prize', () => {
  const prizes = (elements) => elements.map(({ hasPrize }) => hasPrize());

  it('is not shown by a neighbour when its own element is removed', () => {
    const reader = new Reader();
    win(reader.open([{ prize: 'A' }, { prize: 'B' }])[0]);
    expect(prizes(reader.open([{ prize: 'B' }]))).toEqual([false]);
    expect(prizes(reader.open([{ prize: 'B' }, { prize: 'C' }]))).toEqual([false, false]);
    expect(prizes(reader.open([{ prize: 'C' }, { prize: 'A' }]))).toEqual([false, true]);
  });

  it('is shown by neither of two that it could belong to', () => {
    const reader = new Reader();
    win(reader.visit({ prize: 'A' }));
    expect(prizes(reader.open([{ prize: 'new' }, { prize: 'A, reworded' }]))).toEqual([
      false,
      false,
    ]);
  });

  it('goes with its element under any query, and with no other', () => {
    const reader = new Reader();
    win(reader.visit({ prize: 'A' }, { query: 'story=1' }));
    expect(reader.visit({ prize: 'B' }, { query: 'story=2' }).hasPrize()).toBe(false);
    expect(reader.visit({ prize: 'A' }, { query: 'story=1&x=y' }).hasPrize()).toBe(true);
  });
});

describe('a replaced game', () => {
  it('can be brought back, also after a second tap and a reload', () => {
    const reader = new Reader();
    const element = reader.visit(LONGER);
    step(element);
    element.library.newGame();
    element.library.newGame();
    const later = reader.visit(LONGER);
    expect([movesOf(later), later.library.state.previous?.isOver]).toEqual([0, false]);
    later.library.bringBack();
    expect([movesOf(later), later.library.state.previous]).toEqual([1, undefined]);
  });

  it('comes back at its own size', () => {
    const element = new Reader().visit(FREE);
    step(element);
    element.library.pick('size', '4x4');
    element.library.pick('size', '5x5');
    element.library.bringBack();
    element.library.restart();
    expect(element.session.game.columns).toBe(3);
  });

  it("is not kept for a script's restart", () => {
    const element = new Reader().visit(LONGER);
    step(element);
    element.library.restart();
    expect(element.library.state.previous).toBeUndefined();
  });

  it('is no result of picking a gomoku level, which only costs the best result', () => {
    const element = new Reader().visit(GOMOKU);
    element.library.carry({ white: 2 });
    step(element);
    element.library.pick('level', '5');
    const { game, assisted } = element.session;
    expect([game.moves, game.settings.level, assisted]).toEqual([1, 5, true]);
    expect(element.library.state.carried).toEqual({ white: 2 });
  });
});

describe('a link', () => {
  const link = { seed: 'abc', picks: { size: '3x2' } };

  it("carries the sender's picks, and is played beside the reader's own game", () => {
    const sender = new Reader().visit(FREE);
    sender.library.pick('size', '3x2');
    const sent = sender.library.author.linkTo(sender.session.game, ['size']);
    const reader = new Reader();
    step(reader.visit(FREE));
    const friend = reader.visit(FREE, { link: sent });
    expect(friend.session.game.tiles).toEqual(sender.session.game.tiles);
    step(friend);
    const [own, shared] = [reader.visit(FREE), reader.visit(FREE, { link: sent })];
    expect([own, shared].map(movesOf)).toEqual([1, 1]);
    expect([own, shared].map(({ session }) => session.game.rows)).toEqual([3, 2]);
  });

  it('gives way to the game that was begun after it, and stays within reach', () => {
    const reader = new Reader();
    const element = win(reader.visit(FREE, { link }));
    element.library.newGame();
    step(element);
    const later = reader.visit(FREE, { link });
    expect([movesOf(later), later.library.hasLeftSharedGame]).toEqual([1, true]);
    later.library.showSharedGame();
    expect([later.session.game.seed, later.session.result]).toEqual(['abc', 'win']);
  });

  it.each([
    ['what the author fixed', { attributes: { size: '4' } }, 4],
    ['a prize', { prize: 'P', ...FREE }, 3],
  ])('changes no setting under %s', (_, markup, rows) => {
    expect(new Reader().visit(markup, { link }).session.game.rows).toBe(rows);
  });

  it.each([
    ['2026-12-24', '2026-12-24'],
    // It has begun in Kiribati.
    ['2026-12-26', '2026-12-26'],
    ['2026-12-27', '2026-12-25'],
    ['2026-02-30', '2026-12-25'],
    ['abc', '2026-12-25'],
  ])('to the day %s deals the game of %s', (seed, day) => {
    const { session, library } = new Reader().visit(DAILY, { link: { seed, picks: {} } });
    expect([session.game.seed, library.state.selected.day]).toEqual([day, day]);
    expect(library.state.isLinkRefused).toBe(seed !== day);
  });
});

describe('a daily game', () => {
  function winDays(reader: Reader, count: number) {
    for (let day = 0; day < count; day++) {
      if (day) reader.now += 24 * HOUR;
      win(reader.visit(DAILY));
    }
  }

  it("that is left open overnight is not filed as today's", () => {
    const reader = new Reader();
    const won = win(reader.visit(DAILY));
    reader.now += 24 * HOUR;
    won.library.save();
    won.library.catchUp();
    const { session, library, hasPrize } = reader.visit(DAILY);
    expect(won.library.state.selected.day).toBe('2026-12-25');
    expect([session.game.seed, session.status]).toEqual(['2026-12-26', 'ready']);
    expect([library.earnings.best, hasPrize()]).toEqual([undefined, false]);
  });

  it("that was never begun gives way to the next day's", () => {
    const reader = new Reader();
    const { library, session } = reader.visit(DAILY);
    reader.now += 24 * HOUR;
    library.noteDay();
    expect(session.game.seed).toBe('2026-12-26');
  });

  it('counts once, and its streak ends with a day that is missed', () => {
    const reader = new Reader();
    winDays(reader, 3);
    const again = reader.visit(DAILY);
    again.library.newGame();
    expect(win(again).library.earnings.stats).toEqual({
      played: 3,
      won: 3,
      streak: 3,
      bestStreak: 3,
    });
    reader.now += 24 * HOUR;
    expect(reader.visit(DAILY).library.earnings.stats.streak).toBe(3);
    reader.now += 24 * HOUR;
    win(reader.visit(DAILY, { link: { seed: '2026-12-28', picks: {} } }));
    expect(reader.visit(DAILY).library.earnings.stats).toEqual({
      played: 4,
      won: 4,
      streak: 0,
      bestStreak: 3,
    });
  });

  it.each([
    [0.5, 1],
    [8, 0],
  ])('that is finished %f hours after its midnight makes a streak of %i', (hours, streak) => {
    const reader = new Reader();
    const element = reader.visit(DAILY);
    element.session.start();
    reader.now += (12 + hours) * HOUR;
    expect(win(element).library.earnings.stats.streak).toBe(streak);
  });

  it('keeps its streak over a day that the date line takes', () => {
    const reader = Object.assign(new Reader(), { utcOffset: -8 * HOUR });
    winDays(reader, 2);
    Object.assign(reader, { now: reader.now + 30 * HOUR, utcOffset: 11 * HOUR });
    const { library } = win(reader.visit(DAILY));
    expect([library.state.selected.day, library.earnings.stats.streak]).toEqual(['2026-12-28', 3]);
  });

  it('keeps its streak through a clock that was years wrong', () => {
    const reader = new Reader();
    winDays(reader, 2);
    const { now } = reader;
    reader.now = Date.parse('2031-05-05');
    winDays(reader, 1);
    reader.now = now + 24 * HOUR;
    expect(win(reader.visit(DAILY)).library.earnings.stats.streak).toBe(3);
  });

  it('takes no more room after a year than after months, with a new picture each day', () => {
    const reader = new Reader();
    const sizes = range(366).map((day) => {
      reader.now += (day % 3 ? 24 : 48) * HOUR;
      win(reader.visit({ ...DAILY, prize: '', picture: `${day}.jpg` }));
      return reader.entries.get('page')!.length;
    });
    expect(sizes.at(-1)).toBeLessThan(Math.min(1.05 * sizes[180], 16_000));
    expect(reader.visit({ ...DAILY, prize: '', picture: 'new' }).library.earnings.stats).toEqual({
      played: 366,
      won: 366,
      streak: 3,
      bestStreak: 3,
    });
  });
});

describe('what is stored', () => {
  it('by a later release is never replaced, and the reader is told', () => {
    const reader = new Reader();
    const later = seal(4, '{"tables":[]}');
    reader.entries.set('page', later);
    expect(win(reader.visit()).library.hasFailedToStore).toBe(true);
    expect(reader.entries.get('page')).toBe(later);
  });

  it('and damaged is left alone until the reader plays', () => {
    const reader = new Reader();
    win(reader.visit());
    const damaged = reader.entries.get('page')!.slice(0, -9);
    reader.entries.set('page', damaged);
    const element = reader.visit();
    expect([element.session.status, reader.entries.get('page')]).toEqual(['ready', damaged]);
    win(element);
    expect(reader.visit().session.result).toBe('win');
  });

  function withVersion1(setup: object, record: string) {
    const reader = new Reader();
    reader.entries.set(
      'old 0',
      seal(1, JSON.stringify([JSON.stringify(setup), record, {}, {}, {}, true])),
    );
    return reader;
  }

  it('by version 1 is taken in once, and then follows its element', () => {
    const reader = withVersion1({ size: '2' }, win(new Reader().visit()).session.toRecord());
    expect(reader.visit({ prize: 'A' }).hasPrize()).toBe(true);
    const [added, won] = reader.open([{ prize: 'B' }, { prize: 'A' }]);
    expect([added.hasPrize(), won.hasPrize(), won.library.earnings.stats.won]).toEqual([
      false,
      true,
      1,
    ]);
  });

  it("by version 1 gives no prize where it may be another page's", () => {
    const reader = withVersion1({ size: '2' }, win(new Reader().visit()).session.toRecord());
    const { hasPrize, session } = reader.visit({ prize: 'A' }, { query: 'p=2' });
    expect([hasPrize(), session.status]).toEqual([false, 'ready']);
    expect(reader.visit({ prize: 'A' }).hasPrize()).toBe(true);
  });

  it("by version 1 as today's win counts for the day that it was dealt on", () => {
    const yesterdays = win(new Reader().visit(DAILY)).session.toRecord();
    const reader = withVersion1({ size: '2', seed: '2026-12-26' }, yesterdays);
    reader.now += 24 * HOUR;
    const { hasPrize, library, session } = reader.visit(DAILY);
    expect([session.status, hasPrize(), library.earnings.stats.streak]).toEqual([
      'ready',
      false,
      1,
    ]);
  });
});

it("a guest game earns nothing, and leaves the reader's own as it was", () => {
  const reader = new Reader();
  const element = reader.visit(GOMOKU);
  step(element);
  element.library.receiveGuest(new Reader().visit(GOMOKU).session.progress);
  expect(win(element).hasPrize()).toBe(false);
  element.library.newGame();
  expect([movesOf(element), element.library.earnings.stats.won]).toEqual([1, 0]);
  expect(movesOf(reader.visit(GOMOKU))).toBe(1);
});
