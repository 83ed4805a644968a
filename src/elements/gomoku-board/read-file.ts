import { finish, type Search } from '../../core/search.js';
import { inSlices } from '../browser/slices.js';

/** A text up to this long is read in a few milliseconds. */
const SHORT_LENGTH = 50_000;

/** Runs the reading of a short text at once, and of a long one in slices: null once that is aborted. */
export function runReading<T>(
  text: string,
  reading: Search<T>,
  signal = new AbortController().signal,
): T | Promise<T | null> {
  return text.length <= SHORT_LENGTH ? finish(reading) : inSlices(reading, signal);
}
