import { finish, type Search } from '../../core/search.js';
import { inSlices } from '../browser/slices.js';

/** A text up to this long is read in a few milliseconds. */
const SHORT_LENGTH = 50_000;

/** Runs the reading of a short text at once, and of a long one in slices. */
export function runReading<T>(text: string, reading: Search<T>): T | Promise<T> {
  if (text.length <= SHORT_LENGTH) return finish(reading);
  // Nothing aborts it, so it never gives null.
  return inSlices(reading, new AbortController().signal) as Promise<T>;
}
