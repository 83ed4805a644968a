import { cellNamed } from '../../src/core/gomoku/points.js';
import { clickCell, type GameHandle, readBoard } from './host.js';

/** Clicks Black's moves, and waits for the answer to each, or for the end. */
export async function playProblem(game: GameHandle, names: string[]): Promise<void> {
  for (const name of names) {
    const board = await readBoard(game);
    await clickCell(game, cellNamed(board, name));
    await game.frame.waitForFunction(
      ({ board, status }, count) => status === 'over' || board.stones.length === count,
      { timeout: 10_000 },
      game,
      board.stones.length + 2,
    );
  }
}
