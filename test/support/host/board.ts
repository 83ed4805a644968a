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
  moves: number;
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
  elapsed: number;
  restart(): void;
  save(format?: string): string;
  load(source: string | Blob): Promise<void>;
  hint(): Promise<unknown>;
  solution(): Promise<number[]>;
  slide(tile: number): boolean;
  place(point: Cell | string): boolean;
  start(): void;
  pause(): void;
  turn(direction: string): boolean;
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

/** The board's box in its own frame. One call does it all, as tests make thousands. */
const measureBoard = (game: GameHandle, scrolls: boolean) =>
  game.evaluate((element, scrolls) => {
    if (scrolls) element.scrollIntoView({ block: 'nearest', behavior: 'instant' });
    const part = element.shadowRoot!.querySelector('[part~=board]')!;
    const { x, y, width, height } = part.getBoundingClientRect();
    return { x, y, width, height, columns: element.board.columns, rows: element.board.rows };
  }, scrolls);

/** Where the mouse finds the centre of a cell now, also when the game is in a frame or scaled. */
export async function cellCentre(game: GameHandle, { x, y }: Cell, scrolls = false): Promise<Cell> {
  const { columns, rows, ...inFrame } = await measureBoard(game, scrolls);
  const box = game.frame.parentFrame()
    ? await (await game.$('>>> [part~=board]'))!.boundingBox()
    : inFrame;
  if (!box?.width) throw new Error('The board is not displayed.');
  return {
    x: box.x + ((x + 0.5) * box.width) / columns,
    y: box.y + ((y + 0.5) * box.height) / rows,
  };
}

export const bringIntoView = (game: GameHandle): Promise<void> =>
  game.evaluate((element) => element.scrollIntoView({ block: 'nearest', behavior: 'instant' }));

export async function clickCell(game: GameHandle, cell: Cell): Promise<void> {
  const { x, y } = await cellCentre(game, cell, true);
  await game.frame.page().mouse.click(x, y);
}

export const readStatus = (game: GameHandle): Promise<string> =>
  game.evaluate((element) => element.status);

/** The number of pixels that a game's canvases hold. One that was never sized has no bitmap yet. */
export const canvasPixels = (game: GameHandle): Promise<number> =>
  game.evaluate((element) =>
    [...element.shadowRoot!.querySelectorAll<HTMLCanvasElement>('canvas[width]')].reduce(
      (sum, canvas) => sum + canvas.width * canvas.height,
      0,
    ),
  );

/** Like `findGame`, but also waits for the first paint, which comes only near the viewport. */
export async function findPainted(scope: Page | Frame, selector: string): Promise<GameHandle> {
  const game = await findGame(scope, selector);
  await game.frame.waitForFunction(
    (element) => element.shadowRoot!.querySelector<HTMLCanvasElement>('canvas[width]')?.width,
    { polling: 20 },
    game,
  );
  return game;
}
