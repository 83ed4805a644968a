import { cellNamed } from '../../src/core/gomoku/points.js';
import { clickCell, type GameHandle, readBoard } from './host.js';

/** Clicks one side's moves, each once the one before has been answered. */
export async function playProblem(game: GameHandle, names: string[]): Promise<void> {
  const start = await readBoard(game);
  for (const [index, name] of names.entries()) {
    await game.frame.waitForFunction(
      ({ board }, count) => board.stones.length === count,
      { timeout: 20_000 },
      game,
      start.stones.length + 2 * index,
    );
    await clickCell(game, cellNamed(start, name));
  }
}
