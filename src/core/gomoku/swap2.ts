// Swap2, the opening of gomoku's championships. A player is named by a seat: the one who opens has
// the `black` seat and the other the `white`, whichever colours they end up with.
import type { Color } from './settings.js';

export type Choice = Color | 'add';

const CHOICES: readonly Choice[] = ['black', 'white', 'add'];
/** Choices are moves of a game's history, numbered after the points of the largest board. */
const FIRST_CHOICE_MOVE = 26 * 26;
/** The places in a history of the second player's choice and, after `add`, of the first player's. */
const [SECOND_CHOOSES, FIRST_CHOOSES] = [3, 6];

export const moveOfChoice = (choice: Choice): number => FIRST_CHOICE_MOVE + CHOICES.indexOf(choice);

export const choiceOfMove = (move: number | undefined): Choice | undefined =>
  move === undefined ? undefined : CHOICES[move - FIRST_CHOICE_MOVE];

const hasAdded = (history: readonly number[]): boolean =>
  choiceOfMove(history[SECOND_CHOOSES]) === 'add';

export function openChoices(history: readonly number[]): Choice[] {
  if (history.length === SECOND_CHOOSES) return [...CHOICES];
  return history.length === FIRST_CHOOSES && hasAdded(history) ? ['black', 'white'] : [];
}

/** The seat that makes this move of the opening. Nothing once the colours are settled. */
export function openingSeatAt(history: readonly number[], index: number): Color | undefined {
  if (index < SECOND_CHOOSES) return 'black';
  if (index > (hasAdded(history) ? FIRST_CHOOSES : SECOND_CHOOSES)) return undefined;
  return index === FIRST_CHOOSES ? 'black' : 'white';
}

/** How many stones were placed before the colours were taken, and so for neither colour's sake. */
export function openingStones(history: readonly number[]): number {
  if (!choiceOfMove(history[SECOND_CHOOSES])) return 0;
  return hasAdded(history) ? FIRST_CHOOSES - 1 : SECOND_CHOOSES;
}

/** Whether the player who opened has ended up with white. */
export const isSwapped = (history: readonly number[]): boolean =>
  choiceOfMove(history[SECOND_CHOOSES]) === 'black' ||
  choiceOfMove(history[FIRST_CHOOSES]) === 'white';
