import { describe, expect, it } from 'vitest';
import {
  choosePicture,
  followingPicture,
  formerAddress,
} from '../../src/core/puzzle/picture-choice.js';

const series = (names: string) => [...names].map((name) => ({ address: name.trim() }));
const GAME = { seed: 'k3', isBegun: false, isLinked: false };
const DAILY = { ...GAME, kind: 'daily', day: 4 };
const NEXT = { ...GAME, kind: 'next' };

const chosen = (names: string, game, failed = '') =>
  names[choosePicture(series(names), game, new Set(failed))];

describe('a daily game', () => {
  it("has its day's picture, and no other when that fails", () => {
    expect(chosen('abc', DAILY)).toBe('b');
    expect(chosen('abc', DAILY, 'b')).toBe('b');
    expect(chosen('abc', { ...DAILY, isBegun: true, kept: 'b' }, 'b')).toBe('b');
  });

  it("follows the author's edits until it is begun", () => {
    expect(chosen('bac', { ...DAILY, kept: 'b' })).toBe('a');
    expect(chosen('bac', { ...DAILY, kept: 'b', isBegun: true })).toBe('b');
  });

  it('takes the picture that its day now has, once its own is removed', () => {
    expect(chosen('axc', { ...DAILY, kept: 'b', isBegun: true })).toBe('x');
  });
});

describe('a game of series="next"', () => {
  it("starts at the first picture, or at a link's", () => {
    expect(chosen('abc', { ...NEXT, seed: 'week-3' })).toBe('a');
    expect(chosen('abc', { ...NEXT, seed: 'k3-3', isLinked: true })).toBe('c');
  });

  it('passes over a picture that fails, unless it is begun or a link', () => {
    expect(chosen('abc', { ...NEXT, kept: 'b' }, 'b')).toBe('c');
    expect(chosen('abc', { ...NEXT, kept: 'b', isBegun: true }, 'b')).toBe('b');
    expect(chosen('abc', { ...NEXT, seed: 'k3-2', isLinked: true }, 'b')).toBe('b');
  });

  it('goes back to its own picture when five, or all, have failed', () => {
    expect(chosen('abcdefg', { ...NEXT, kept: 'b' }, 'bcde')).toBe('f');
    expect(chosen('abcdefg', { ...NEXT, kept: 'b' }, 'bcdef')).toBe('b');
    expect(chosen('ab', { ...NEXT, kept: 'b' }, 'ab')).toBe('b');
  });

  it('keeps its picture through a reordering, and its place through a removal', () => {
    expect(chosen('cab', { ...NEXT, seed: 'k3-2', kept: 'b' })).toBe('b');
    expect(chosen('acd', { ...NEXT, seed: 'k3-2', kept: 'b' })).toBe('c');
  });

  it('is followed by the next picture that has an address, and then by the first', () => {
    expect(followingPicture(series('a c'), { ...NEXT, kept: 'a' })).toBe('c');
    expect(followingPicture(series('a c'), { ...NEXT, kept: 'c' })).toBe('a');
    expect(followingPicture(series('a'), NEXT)).toBe('a');
  });
});

it('has no picture in an empty series', () => {
  expect([DAILY, NEXT].map((game) => choosePicture([], game, new Set()))).toEqual([-1, -1]);
  expect(followingPicture([], NEXT)).toBeUndefined();
});

it("is the same series while it has a stored game's picture, or the one that it was stored under", () => {
  const former = (names: string) =>
    formerAddress(series(names), { picture: 'b', series: '/a' }, (address) => `/${address}`);
  expect(['cb', 'ca', 'cd'].map(former)).toEqual(['/a', '/a', undefined]);
});
