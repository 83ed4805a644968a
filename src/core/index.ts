export type { Result } from './game.js';
export { type Choice, type Color, Gomoku, type Rules, type Stone } from './gomoku/gomoku.js';
export type { Cell, Direction } from './grid.js';
export { Puzzle } from './puzzle/puzzle.js';
export type { Options, Settings } from './settings.js';
export { Snake } from './snake/snake.js';
export type { Expected } from './verification/expected.js';
export { type Verdict, verify } from './verify.js';
