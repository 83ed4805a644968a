// The harness for host tests and browser benches. It needs no test runner.
export { cellCentre, clickCell, findGame, readBoard } from './host/board.js';
export type { Cell, GameHandle } from './host/board.js';
export { launchChromium, openPage } from './host/page.js';
export type { GameEvent, HostPage } from './host/page.js';
export { winGame, winGomoku, winPuzzle, winSnake } from './host/play.js';
export { distPath, htmlPage, startServer } from './host/server.js';
export type { HostServer, Route } from './host/server.js';
