import { describe, expect, test } from 'vitest';
import * as core from '../../src/core/index.js';
import { missing, releases } from './releases.js';

const CLASSES = {
  'slide-puzzle': core.Puzzle,
  'gomoku-board': core.Gomoku,
  'snake-game': core.Snake,
};

function replay({ verdict, history }) {
  const game = new CLASSES[verdict.game](verdict.settings, verdict.seed);
  for (const move of history.split(' ').filter(Boolean)) expect(game.play(+move)).toBe(true);
  return game;
}

/** What stands on the board, spelled as in the fixtures. */
function piecesOf(game) {
  if (game instanceof core.Puzzle) return { tiles: game.tiles.join(' ') };
  if (game instanceof core.Gomoku) {
    return { stones: game.stones.map(({ x, y, color }) => [x, y, color].join()).join(' ') };
  }
  const cells = (places) =>
    [...places].map((place) => [place % game.columns, Math.floor(place / game.columns)]).join(' ');
  return { body: cells(game.body), food: cells(game.food), obstacles: cells(game.obstacles) };
}

describe.each(releases)('the core, held to $release', ({ records, core: released }) => {
  test.each(records)('verifies a record: $name', ({ record, verdict }) => {
    expect(core.verify(record)).toMatchObject(verdict);
  });

  test.each(records)('gives the same board for the same seed and moves: $name', (sample) => {
    const game = replay(sample);
    expect(sample.board).toMatchObject({
      columns: game.columns,
      rows: game.rows,
      ...piecesOf(game),
    });
  });

  test('keeps its exports', () => {
    expect(missing(released.exports, Object.keys(core))).toEqual([]);
  });

  test.each(Object.keys(released.classes))('keeps the members of %s', (name) => {
    const { tag, sample, methods, fields, calls } = released.classes[name];
    const game = replay(records.find((record) => record.name === sample));
    const valueOf = (field) =>
      game[field] instanceof Set ? { set: [...game[field]] } : game[field];

    expect(core[name].tag).toBe(tag);
    expect(methods.filter((method) => typeof game[method] !== 'function')).toEqual([]);
    const values = Object.keys(fields).map((field) => [field, valueOf(field)]);
    expect(Object.fromEntries(values)).toMatchObject(fields);
    for (const { method, args, returns, moves } of calls) {
      expect(game[method](...args), `${method}(${JSON.stringify(args)})`).toEqual(returns);
      expect(game.moves).toBe(moves);
    }
  });

  test.each(Object.keys(released.classes))('%s reports a bad setting, and goes on', (name) => {
    const reports = [];
    const game = new core[name]({ size: 'huge' }, 'pin', (message) => reports.push(message));
    expect(reports).toEqual([expect.stringContaining('huge')]);
    expect(game.settings).toEqual(new core[name]().settings);
  });
});
