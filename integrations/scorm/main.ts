// The script of a SCORM package. It runs before the game's, and is the game's store.
import type { GomokuBoard } from '../../src/entries/gomoku-board.js';
import type { SnakeGame } from '../../src/entries/snake-game.js';
import { findApi, Visit } from './platform.js';
import { resultOfGame, resultOfProblems } from './result.js';
import { learnerStorage } from './suspend-data.js';

type Game = HTMLElement &
  Partial<Pick<GomokuBoard, 'problems'> & Pick<SnakeGame, 'pause' | 'status' | 'target'>>;

/** Browsers may block a platform's request as the page closes, so play is sent as it goes on. */
const COMMIT_MILLISECONDS = 3000;

const game = document.querySelector('main > :first-child') as Game;
const api = findApi(window);
const visit = api && Visit.begin(api);
let commitTimer = 0;

function commit(): void {
  clearTimeout(commitTimer);
  commitTimer = 0;
  visit?.commit();
}

function suspend(data: string): boolean {
  // A platform's request may hold up the page, which a running snake cannot afford.
  const isRunning = game.pause && game.status === 'playing';
  if (!isRunning) commitTimer ||= window.setTimeout(commit, COMMIT_MILLISECONDS);
  return visit?.suspend(data) ?? true;
}

function reportTo(visit: Visit): void {
  game.addEventListener('problemend', () => {
    visit.report(resultOfProblems(game.problems!));
    commit();
  });
  game.addEventListener('gameover', (event) => {
    const { detail } = event as CustomEvent;
    if (game.problems || detail.shared) return;
    visit.report(resultOfGame(detail, Number(game.target)));
    commit();
  });
  // There is nothing to win in a diagram.
  if (game.hasAttribute('readonly')) visit.report({ isComplete: true });

  // On the window, this comes after the listener by which the game stores its time.
  addEventListener('visibilitychange', () => document.hidden && commit());
  addEventListener('pagehide', ({ persisted }) => {
    // A running snake is stored only as it pauses.
    game.pause?.();
    if (persisted) commit();
    else visit.finish();
  });
}

// Never the browser's own store, which the next learner at this computer would see.
globalThis.parlorStorage = learnerStorage(visit?.suspendData ?? '', suspend);
if (visit) reportTo(visit);
else console.info('Parlor found no SCORM platform. The game plays, but nothing is recorded.');
