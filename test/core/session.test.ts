import { describe, expect, it } from 'vitest';
import type { Game } from '../../src/core/game.js';
import { Gomoku } from '../../src/core/gomoku/gomoku.js';
import { gomokuProfile } from '../../src/core/gomoku/profile.js';
import { verify } from '../../src/core/index.js';
import { puzzleProfile } from '../../src/core/puzzle/profile.js';
import { Puzzle } from '../../src/core/puzzle/puzzle.js';
import { Slides } from '../../src/core/puzzle/slides.js';
import type { Change, GameEvent } from '../../src/core/session/events.js';
import type { GameProfile } from '../../src/core/session/profile.js';
import { freshProgress, readRecord, resultOf } from '../../src/core/session/record.js';
import { Replay } from '../../src/core/session/replay.js';
import { Session } from '../../src/core/session/session.js';
import { snakeProfile } from '../../src/core/snake/profile.js';
import { Snake } from '../../src/core/snake/snake.js';

function open<G extends Game>(profile: GameProfile<G>, game: G, isReadOnly = false) {
  const clock = { now: 0 };
  const session = new Session({
    profile,
    now: () => clock.now,
    referee: () => ({ allowsMoves: !isReadOnly, resultOf }),
  });
  session.replace(freshProgress(game));
  session.setAttended(true);
  const changes: Change[] = [];
  const events: GameEvent[] = [];
  session.subscribe((change) => changes.push(change));
  session.listen((event) => events.push(event));
  return { session, clock, changes, events, types: () => events.map(({ type }) => type) };
}

/** Sliding 7 and then 8 finishes it. */
const nearlySolved = () => new Puzzle({ tiles: '1 2 3 4 5 6 0 7 8' }, 'a');
const openPuzzle = () => open(puzzleProfile, nearlySolved());
const openSnake = () => open(snakeProfile, new Snake({ size: 20 }, 'a'));
/** Whoever opens wins along the top edge of a 9x9 board. */
const FIVE = [0, 9, 1, 10, 2, 11, 3, 12, 4];

describe('events', () => {
  it('tell of a game in order, and of nothing for a refused move or a new game', () => {
    const { session, events, types } = openPuzzle();
    expect(session.play(1)).toBe(false);
    expect([session.status, events]).toEqual(['ready', []]);
    session.play(7);
    session.play(8);
    session.replace(freshProgress(nearlySolved()));
    expect(types()).toEqual(['gamestart', 'gamemove', 'gamemove', 'win', 'gameover']);
    expect(events[1].detail).toEqual({ game: 'slide-puzzle', moves: 1, tile: 7, x: 0, y: 2 });
    expect(verify(events[3].detail.record)).toMatchObject({ result: 'win', moves: 2, seed: 'a' });
  });

  it('keep their order when a listener moves', () => {
    const { session, events, types } = openPuzzle();
    session.listen(({ type }) => type === 'gamestart' && session.play(8));
    session.play(7);
    expect(types()).toEqual(['gamestart', 'gamemove', 'gamemove', 'win', 'gameover']);
    expect(events.slice(1, 3).map(({ detail }) => detail.moves)).toEqual([1, 2]);
  });

  it('still tell of a win when a listener has replaced the game', () => {
    const { session, events } = openPuzzle();
    session.play(7);
    session.listen(
      ({ type }) => type === 'gamemove' && session.replace(freshProgress(new Puzzle())),
    );
    session.play(8);
    expect(events.at(-2)).toMatchObject({ type: 'win', detail: { moves: 2, seed: 'a' } });
    expect(session.status).toBe('ready');
  });

  it('come after every subscriber has seen the change', () => {
    const { session, changes } = openPuzzle();
    const seen: number[] = [];
    session.listen(() => seen.push(changes.length));
    session.play(7);
    expect(seen).toEqual([1, 1]);
  });

  it('hold one win a game, also after an undo or a reload', () => {
    const { session, types } = open(gomokuProfile, new Gomoku({ size: 9 }));
    for (const move of FIVE) session.play(move);
    session.undo();
    const takenBack = session.toRecord();
    session.play(4);
    session.replace(readRecord(Gomoku, takenBack), true);
    session.play(4);
    expect(types().filter((type) => type === 'win')).toHaveLength(1);
    expect(types().filter((type) => type === 'gameover')).toHaveLength(3);
  });
});

describe('status and time', () => {
  it('start once, and count neither pauses nor time away', () => {
    const { session, clock, types } = openSnake();
    const steps = [
      () => session.start(),
      () => session.pause(),
      () => session.start(),
      () => session.setAttended(false),
      () => session.setAttended(true),
    ];
    const seen = steps.map((step) => {
      step();
      clock.now += 100;
      return `${session.status} ${session.elapsed}`;
    });
    expect(seen).toEqual([
      'playing 100',
      'paused 100',
      'playing 200',
      'playing 200',
      'playing 300',
    ]);
    expect(types()).toEqual(['gamestart']);
  });

  it('stop at the end, where start and pause do nothing', () => {
    const { session, clock } = openPuzzle();
    session.play(7);
    clock.now = 40;
    session.play(8);
    clock.now = 900;
    session.start();
    session.pause();
    expect([session.status, session.elapsed]).toEqual(['over', 40]);
  });

  it('come back with a half-played game, as its kind resumes', () => {
    const snake = openSnake();
    snake.session.play(1);
    snake.clock.now = 70;
    snake.session.replace(readRecord(Snake, snake.session.toRecord()));
    snake.clock.now = 500;
    expect([snake.session.status, snake.session.elapsed]).toEqual(['paused', 70]);
    const { session } = openPuzzle();
    session.play(7);
    session.replace(readRecord(Puzzle, session.toRecord()));
    expect(session.status).toBe('playing');
  });

  it('call a step routine only while the status stays as it was', () => {
    const { session, changes } = openSnake();
    while (session.play(0, { isRoutine: true }));
    expect(changes.map((change) => change.isRoutine)).toEqual([false, true, false]);
  });

  it('never start for a game that is only shown', () => {
    const game = new Gomoku();
    game.play(0);
    const { session } = open(gomokuProfile, game, true);
    expect([session.play(1), session.status]).toEqual([false, 'ready']);
  });
});

describe('help', () => {
  it('is noted for an undo or a hint, and costs the best result', () => {
    for (const help of ['undo', 'assist'] as const) {
      const { session, events } = openPuzzle();
      session.play(7);
      session[help]();
      for (const tile of session.game.moves ? [8] : [7, 8]) session.play(tile);
      expect(events.at(-1)!.detail).toMatchObject({ result: 'win', assisted: true });
      expect(puzzleProfile.rankResult(session.progress)).toBeUndefined();
    }
  });

  it('is not noted for an undo that has nothing to take back', () => {
    const { session } = openPuzzle();
    expect([session.undo(), session.assisted, session.status]).toEqual([false, false, 'ready']);
  });

  it('turns a game that was given up into a loss', () => {
    const { session, types } = openPuzzle();
    session.giveUp();
    session.play(7);
    session.play(8);
    expect([session.result, types().includes('win')]).toEqual(['loss', false]);
  });
});

it('takes back a run of tiles as one slide', () => {
  const { session } = open(puzzleProfile, new Puzzle({ tiles: '1 2 3 4 5 6 0 7 8' }));
  const slides = new Slides(session);
  slides.slide(7);
  slides.slide(2);
  expect(session.game.moves).toBe(3);
  expect([slides.undo(), session.game.moves]).toEqual([true, 1]);
  expect([slides.undo(), slides.undo(), session.game.moves]).toEqual([true, false, 0]);
});

it('replays a game to any move, and leaves the game alone', () => {
  const game = new Gomoku({ size: 9 });
  for (const move of FIVE) game.play(move);
  const replay = new Replay(Gomoku, game);
  const counts = [4, 2, Infinity, -1].map((move) => {
    replay.seek(move);
    return replay.shown.stones.length;
  });
  expect([counts, game.moves]).toEqual([[4, 2, 9, 0], 9]);
});
