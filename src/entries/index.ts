export * from './gomoku-board.js';
export * from './slide-puzzle.js';
export * from './snake-game.js';
