import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BLACK, contrastOf, textColorOn, WHITE } from '../../src/elements/browser/colors.js';
import { SKINS as GOMOKU } from '../../src/elements/gomoku-board/skins.js';
import { SKINS as PUZZLE } from '../../src/elements/slide-puzzle/skins.js';
import { SKINS as SNAKE } from '../../src/elements/snake-game/skins.js';
import { FRAME_SKINS, SKIN_NAMES } from '../../src/elements/templates/skins.js';

const PAGES = { light: '#ffffff', dark: '#222222' };

function rgb(hex) {
  const [red, green, blue] = hex.match(/\w\w/g).map((pair) => parseInt(pair, 16) / 255);
  return { red, green, blue };
}

const mix = (one, other, share) =>
  Object.fromEntries(Object.keys(one).map((c) => [c, one[c] * share + other[c] * (1 - share)]));

it('measures contrast as WCAG does', () => {
  expect(contrastOf(BLACK, WHITE)).toBeCloseTo(21);
  expect(contrastOf(rgb('#767676'), WHITE)).toBeCloseTo(4.54);
});

it('finds legible text for any accent', () => {
  const channel = fc.integer({ min: 0, max: 255 }).map((value) => value / 255);
  const color = fc.record({ red: channel, green: channel, blue: channel });
  const isLegible = (accent) => contrastOf(accent, textColorOn(accent)) >= 4.5;
  fc.assert(fc.property(color, isLegible), { seed: 1, numRuns: 2000 });
});

describe.each(SKIN_NAMES)('the skin %s', (skin) => {
  it.each(['light', 'dark'])('has enough contrast on a %s page', (scheme) => {
    const colorOf = (skins, name) => rgb(skins[skin][name][scheme] ?? skins[skin][name]);
    const between = (skins, one, other) => contrastOf(colorOf(skins, one), colorOf(skins, other));
    const page = rgb(PAGES[scheme]);
    const accent = colorOf(FRAME_SKINS, 'accent');
    const text = {
      button: between(FRAME_SKINS, 'accent', 'on-accent'),
      link: contrastOf(accent, page),
      'link in a result': contrastOf(accent, mix(rgb('#ffc83c'), page, 0.15)),
      coordinates: between(GOMOKU, 'line', 'board'),
      stones: between(GOMOKU, 'black', 'white'),
    };
    const shapes = {
      gap: between(PUZZLE, 'tile', 'board'),
      'black stone': between(GOMOKU, 'black', 'board'),
      snake: between(SNAKE, 'snake', 'board'),
      food: between(SNAKE, 'food', 'board'),
      wall: between(SNAKE, 'line', 'board'),
    };
    const below = (ratios, least) =>
      Object.entries(ratios).filter(([, ratio]) => !(ratio >= least));
    expect(below(text, skin === 'contrast' ? 7 : 4.5)).toEqual([]);
    expect(below(shapes, skin === 'contrast' ? 4.5 : 3)).toEqual([]);
  });
});
