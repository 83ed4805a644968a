import { wordingFrom } from '../errors.js';

export const PUZZLE_ERRORS = {
  cornerOrCell: '{corners} or a cell from 1 to {most}',
  solvableTiles: '0 to {most}, once each, in an order that is solvable and not finished',
  unfinishedTiles: '1 to {most}, once each, in an order that is not finished',
  ratioOrAuto: 'auto, or a shape from 1:{most} to {most}:1, as in 3:2',
  cssPosition: 'a CSS position, as in top or 30% 20%',
  ghostOrSwitch: 'ghost, on or off',
} as const;

export const wording = wordingFrom(PUZZLE_ERRORS);
