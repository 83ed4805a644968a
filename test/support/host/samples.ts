import { bringIntoView, clickCell, readBoard } from './board.js';
import type { GameHandle } from './board.js';

export const TAGS = ['slide-puzzle', 'gomoku-board', 'snake-game'] as const;
export type Tag = (typeof TAGS)[number];

const easyAttributes: Record<Tag, string> = {
  'slide-puzzle': 'tiles="1 2 3 0 5 6 4 7 8"',
  'gomoku-board': 'size="9"',
  'snake-game': 'size="12x9" seed="174" speed="0" target="2"',
};

/** The markup of a game that `winGame` wins in a few moves. Of a repeated attribute, yours holds. */
export const easyGame = (tag: Tag, attributes = '', content = ''): string =>
  `<${tag} ${attributes} ${easyAttributes[tag]}>${content}</${tag}>`;

/** One real move in a fresh `easyGame`. It does not end the game. */
export async function makeMove(game: GameHandle): Promise<void> {
  const { tiles, stones } = await readBoard(game);
  if (tiles || stones) return clickCell(game, { x: 0, y: 2 });
  await bringIntoView(game);
  await game.evaluate((element) => element.focus());
  await game.frame.page().keyboard.press('ArrowDown');
}
