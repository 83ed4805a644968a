import { Scorm12API } from 'scorm-again';
import { describe, expect, it } from 'vitest';
import { findApi, timespan, Visit } from '../../integrations/scorm/platform.js';
import { resultOfGame, resultOfProblems } from '../../integrations/scorm/result.js';
import {
  fromSuspendData,
  learnerStorage,
  MOST_CHARACTERS,
  toSuspendData,
} from '../../integrations/scorm/suspend-data.js';
import { unseal, VERSION, writePage } from '../../src/core/saves/saved-page.js';

function visitWith(core: object) {
  const api = new Scorm12API({ logLevel: 5 });
  api.loadFromJSON({ cmi: { core } });
  return { api, visit: Visit.begin(api)!, core: () => api.renderCMIToJSONObject().cmi.core };
}

describe('a visit', () => {
  it('never lowers a score or takes back a completion', () => {
    const { visit, core } = visitWith({ lesson_status: 'completed', score: { raw: '60' } });
    visit.report({ score: 40, isComplete: false });
    expect(core()).toMatchObject({ lesson_status: 'completed', score: { raw: '60' } });
    visit.report({ score: 80, isComplete: false });
    expect(core().score).toEqual({ raw: '80', min: '0', max: '100' });
  });

  it('leaves the record alone in a review', () => {
    const { visit, core } = visitWith({ lesson_mode: 'review', lesson_status: 'incomplete' });
    visit.report({ score: 100, isComplete: true });
    expect(core()).toMatchObject({ lesson_status: 'incomplete', score: { raw: '' } });
  });

  it('writes its time as SCORM 1.2 does', () => {
    expect([0, 3_909_257, 90_000_000].map(timespan)).toEqual([
      '0000:00:00.00',
      '0001:05:09.25',
      '0025:00:00.00',
    ]);
  });

  it('finds the platform behind a pop-up window and a frame of another site', () => {
    const API = new Scorm12API({});
    const foreign = {
      parent: { API },
      get API() {
        throw Error('Blocked');
      },
    };
    const popUp = { opener: foreign };
    expect(findApi(Object.assign(popUp, { parent: popUp }))).toBe(API);
  });
});

it.each([
  [{ result: 'win' }, undefined, 100, true],
  [{ result: 'loss' }, undefined, 0, false],
  [{ result: 'loss', score: 3 }, 10, 30, false],
  [{ result: 'loss', score: 130 }, undefined, 100, true],
])('scores %j with the target %s', (detail, target, score, isComplete) => {
  expect(resultOfGame(detail, target)).toEqual({ score, isComplete });
});

it('counts a shown solution as done, but not as solved', () => {
  expect(resultOfProblems({ count: 3, solved: 2, shown: 1 })).toEqual({
    score: 66,
    isComplete: true,
  });
});

describe('suspend data', () => {
  const stored = (own: object) =>
    writePage({ slots: [{ key: 'a', setups: { b: { games: { own } } } }], migrated: [] });
  const ownGameIn = (data: string) =>
    unseal(VERSION, fromSuspendData(data)![1]).slots[0].setups.b.games.own;

  it('holds 2,000 solved problems and any text, in ASCII', () => {
    const game = { record: '猫', carried: { solved: [...Array(2000).keys()], shown: [] } };
    const data = toSuspendData('key', stored(game))!;
    expect(data).toMatch(/^[ -~]+$/);
    expect(ownGameIn(data)).toEqual(game);
  });

  it('drops the previous game before the one in play', () => {
    const game = { record: 'a'.repeat(3000) };
    expect(ownGameIn(toSuspendData('key', stored({ ...game, previous: game }))!)).toEqual(game);
  });

  it('refuses a game that cannot fit, and keeps the last that did', () => {
    const storage = learnerStorage('damaged', () => true);
    storage.setItem('key', stored({ record: 'a' }));
    expect(() => storage.setItem('key', stored({ record: 'a'.repeat(MOST_CHARACTERS) }))).toThrow();
    expect(storage.getItem('key')).toBe(stored({ record: 'a' }));
  });
});
