// The harness for host tests and browser benches. It needs no test runner.
// In Vitest, start from `useHosts()` in host/suite.ts. The browsers resolve no outside name, so a
// second origin is a second server on 127.0.0.1.
export { readActivity, watchActivity } from './host/activity.js';
export {
  bringIntoView,
  canvasPixels,
  cellCentre,
  clickCell,
  findGame,
  findPainted,
  readBoard,
  readStatus,
} from './host/board.js';
export type { Cell, GameHandle } from './host/board.js';
export { launchChromium, openPage } from './host/page.js';
export type { GameEvent, HostPage } from './host/page.js';
export {
  chooseFile,
  dropFile,
  findButton,
  findDeep,
  findInMenu,
  findPart,
  partBox,
  partText,
  pickFromMenu,
  pressButton,
  visibleText,
} from './host/controls.js';
export {
  BANDS,
  colorAt,
  greatestDifference,
  hueAt,
  makePicture,
  withExifTurn,
} from './host/pictures.js';
export { easyGame, makeMove, TAGS } from './host/samples.js';
export type { Tag } from './host/samples.js';
export { winGame, winPuzzle, winSnake } from './host/play.js';
export { distPath, htmlPage, startServer } from './host/server.js';
export type { HostServer, Route } from './host/server.js';
export { hideTab, holdTime, nextFrames } from './host/screen.js';
export { readStore, writeStore } from './host/storage.js';
