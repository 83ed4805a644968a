/** Two tiles change places. In sliding, `other` is the gap, 0. */
export interface Exchange {
  tile: number;
  other: number;
}

/** Greater than any tile's number. Saved records depend on this value. */
const BASE = 512;

/** Encodes an exchange as a move. For a slide, that is the tile's number. */
export const moveOf = ({ tile, other }: Exchange): number => tile + other * BASE;

export const exchangeOf = (move: number): Exchange => ({
  tile: move % BASE,
  other: Math.floor(move / BASE),
});
