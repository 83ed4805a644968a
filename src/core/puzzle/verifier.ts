import { isDay } from '../saves/calendar.js';
import { reader } from '../settings.js';
import type { Verifier } from '../verification/verifier.js';
import { Puzzle } from './puzzle.js';
import { seriesKind } from './series.js';
import { PUZZLE_SETTINGS } from './settings.js';

export const puzzleVerifier: Verifier<Puzzle> = {
  Rules: Puzzle,
  attributes: [
    ...Object.keys(PUZZLE_SETTINGS),
    ...['tiles', 'series'],
    ...['ratio', 'image-position', 'caption', 'alt', 'numbers', 'borders', 'reference'],
  ],
  expect(attributes) {
    const { settings } = new Puzzle(attributes);
    const isDaily = reader(attributes)('series', seriesKind) === 'daily';
    // A daily series has no seed but its day, which a server may name.
    return isDaily && !isDay(attributes.seed ?? '') ? { settings, seed: 'daily' } : { settings };
  },
};
