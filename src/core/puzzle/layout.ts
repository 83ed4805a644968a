import { cellOf, neighbour, range, type Size } from '../grid.js';
import { type Random, shuffle } from '../random.js';

/** A grid and the cell, from 0, that its gap belongs in: past the last, if it has no gap. */
export interface Frame extends Size {
  readonly gapHome: number;
}

/** The cell that a tile belongs in. Tile 0 is the gap. */
export function homeOf({ gapHome }: Frame, tile: number): number {
  if (tile === 0) return gapHome;
  return tile > gapHome ? tile : tile - 1;
}

export const finishedLayout = ({ columns, rows, gapHome }: Frame): number[] =>
  range(columns * rows).map((cell) => {
    if (cell === gapHome) return 0;
    return cell < gapHome ? cell + 1 : cell;
  });

export const isFinished = (frame: Frame, tiles: readonly number[]): boolean =>
  tiles.every((tile, cell) => homeOf(frame, tile) === cell);

/** Each move is one swap and one step of the gap, so the two parities stay equal. */
export function isSolvable(frame: Frame, tiles: readonly number[]): boolean {
  const gap = cellOf(frame, tiles.indexOf(0));
  const home = cellOf(frame, frame.gapHome);
  let parity = gap.x + gap.y + home.x + home.y;
  const homes = tiles.map((tile) => homeOf(frame, tile));
  homes.forEach((_, cell) => {
    while (homes[cell] !== cell) {
      const other = homes[cell];
      homes[cell] = homes[other];
      homes[other] = other;
      parity++;
    }
  });
  return parity % 2 === 0;
}

/** Uniform over the solvable layouts other than the finished one. */
export function shuffledLayout(frame: Frame, random: Random): number[] {
  for (;;) {
    const tiles = shuffle(finishedLayout(frame), random);
    if (isSolvable(frame, tiles) && !isFinished(frame, tiles)) return tiles;
  }
}

/** A walk from the finished picture that never steps straight back, nor ends where it began. */
export function walkedLayout(frame: Frame, random: Random, moves: number): number[] {
  const tiles = finishedLayout(frame);
  let gap = frame.gapHome;
  let previous = -1;
  let made = 0;
  while (made < moves || isFinished(frame, tiles)) {
    const next = neighbour(frame, gap, random(4));
    if (next < 0 || next === previous) continue;
    tiles[gap] = tiles[next];
    tiles[next] = 0;
    previous = gap;
    gap = next;
    made++;
  }
  return tiles;
}
