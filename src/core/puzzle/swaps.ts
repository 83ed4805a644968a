// Layouts without a gap, in which tile 1 belongs in the first cell and any two change places.
import { range } from '../grid.js';
import { type Random, shuffle } from '../random.js';
import { moveOf } from './moves.js';

const inOrder = (cells: number): number[] => range(cells).map((cell) => cell + 1);

function exchange(tiles: number[], one: number, other: number): void {
  [tiles[one], tiles[other]] = [tiles[other], tiles[one]];
}

/** Uniform over the layouts that have no tile at home. */
export function derangedLayout(cells: number, random: Random): number[] {
  for (;;) {
    const tiles = shuffle(inOrder(cells), random);
    if (tiles.every((tile, cell) => tile !== cell + 1)) return tiles;
  }
}

/**
 * A layout exactly this many swaps from finished, or the most possible. The swaps form one chain
 * through the cells, so none undoes another. Those that displace a placed tile come first.
 */
export function swappedLayout(cells: number, random: Random, swaps: number): number[] {
  const tiles = inOrder(cells);
  const chain = shuffle(range(cells), random);
  const links = range(cells - 1);
  const separate = links.filter((link) => link % 2 === 0);
  const joining = links.filter((link) => link % 2 === 1).reverse();
  for (const link of [...separate, ...joining].slice(0, swaps)) {
    exchange(tiles, chain[link], chain[link + 1]);
  }
  return tiles;
}

/**
 * The moves that finish a layout, each of which takes its `tile` home. A swap adds at most one
 * cycle to the layout, and each of these adds one, so there is no shorter way.
 */
export function fewestSwaps(layout: readonly number[]): number[] {
  const tiles = [...layout];
  const moves = [];
  for (const home of range(tiles.length)) {
    const tile = home + 1;
    if (tiles[home] === tile) continue;
    moves.push(moveOf({ tile, other: tiles[home] }));
    exchange(tiles, home, tiles.indexOf(tile));
  }
  return moves;
}
