// A game as a page sees it: the public contract, and nothing from src/.
import type { ElementHandle, Frame, Page } from 'puppeteer-core';

export interface Cell {
  x: number;
  y: number;
}

/** Each game has its own fields only. */
export interface Board {
  columns: number;
  rows: number;
  tiles: number[];
  stones: (Cell & { color: string })[];
  body: Cell[];
  food: Cell[];
  obstacles: Cell[];
  direction: string;
  score: number;
}

export interface GameElement extends HTMLElement {
  status: 'ready' | 'playing' | 'paused' | 'over';
  board: Board;
  solution(): Promise<number[]>;
}

export type GameHandle = ElementHandle<GameElement>;

/** The element that `selector` names, once it has rendered its board. */
export async function findGame(scope: Page | Frame, selector: string): Promise<GameHandle> {
  const game = await scope.waitForFunction(
    (wanted) => {
      const element = document.querySelector(wanted);
      return element?.shadowRoot?.querySelector('[part~=board]') && element;
    },
    // By the clock, because a hidden tab gets no frames.
    { polling: 20 },
    selector,
  );
  return game as GameHandle;
}

export const readBoard = (game: GameHandle): Promise<Board> =>
  game.evaluate((element) => element.board);

/** Where the mouse finds the centre of a cell now, also when the game is in a frame or scaled. */
export async function cellCentre(game: GameHandle, { x, y }: Cell): Promise<Cell> {
  const { columns, rows } = await readBoard(game);
  const part = await game.evaluateHandle((element) =>
    element.shadowRoot!.querySelector('[part~=board]')!,
  );
  const box = await part.boundingBox();
  await part.dispose();
  if (!box) throw new Error('The board is not displayed.');
  return {
    x: box.x + ((x + 0.5) * box.width) / columns,
    y: box.y + ((y + 0.5) * box.height) / rows,
  };
}

export const bringIntoView = (game: GameHandle): Promise<void> =>
  game.evaluate((element) => element.scrollIntoView({ block: 'nearest', behavior: 'instant' }));

export async function clickCell(game: GameHandle, cell: Cell): Promise<void> {
  await bringIntoView(game);
  const { x, y } = await cellCentre(game, cell);
  await game.frame.page().mouse.click(x, y);
}
