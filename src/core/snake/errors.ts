import { wordingFrom } from '../errors.js';

export const SNAKE_ERRORS = {
  stepsPerSecond: 'steps a second, from {least} to {most}',
  tooManySteps: 'The record claims more than {most} steps',
} as const;

export const wording = wordingFrom(SNAKE_ERRORS);
