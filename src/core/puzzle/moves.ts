/** Two tiles change places. In sliding, `other` is the gap, 0. */
export interface Exchange {
  tile: number;
  other: number;
}

/** Above the number of any tile. Records depend on it. */
const BASE = 512;

/** An exchange as the one number that a history holds. For a slide, that is the tile's own. */
export const moveOf = ({ tile, other }: Exchange): number => tile + other * BASE;

export const exchangeOf = (move: number): Exchange => ({
  tile: move % BASE,
  other: Math.floor(move / BASE),
});
