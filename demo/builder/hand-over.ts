// How a lesson gets from the editor to the builder. Opened from disk, each page has a storage of its
// own in Firefox, so there the lesson goes in the address.
import { handOver } from './state.js';

type Lesson = Parameters<typeof handOver>;

const GAME_HASH = '#gomoku-board';
const LESSON_HASH = '#lesson=';
const isFromDisk = location.protocol === 'file:';

/** Returns false if the lesson cannot be kept. */
export function sendToBuilder(...lesson: Lesson): boolean {
  if (!handOver(...lesson)) return false;
  const hash = isFromDisk ? LESSON_HASH + encodeURIComponent(JSON.stringify(lesson)) : GAME_HASH;
  location.assign(`builder.html${hash}`);
  return true;
}

export function receiveLesson(): void {
  if (!isFromDisk || !location.hash.startsWith(LESSON_HASH)) return;
  const lesson: Lesson = JSON.parse(decodeURIComponent(location.hash.slice(LESSON_HASH.length)));
  handOver(...lesson);
  history.replaceState(null, '', GAME_HASH);
}
