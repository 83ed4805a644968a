import { listedGame } from '../../../games.js';
import { bringIntoView, clickCell, readBoard } from './board.js';
import type { GameHandle } from './board.js';

export { TAGS } from '../../../games.js';
export type Tag = string;

/** The markup of a game that `winGame` wins in a few moves. `attributes` override the sample's. */
export const easyGame = (tag: Tag, attributes = '', content = ''): string =>
  `<${tag} ${attributes} ${listedGame(tag).sample.attributes}>${content}</${tag}>`;

/** One real move in a fresh `easyGame`. It does not end the game. */
export async function makeMove(game: GameHandle): Promise<void> {
  const { body } = await readBoard(game);
  // All but the snake are played by choosing cells.
  if (!body) return clickCell(game, { x: 0, y: 2 });
  await bringIntoView(game);
  await game.evaluate((element) => element.focus());
  await game.frame.page().keyboard.press('ArrowDown');
}
