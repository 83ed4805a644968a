// Gomoku files.

/** On 9x9: e5 f6 e4 e3, with d4 c3 as a variation from the second move. */
export const COMMENTED_GAME =
  '(;GM[4]SZ[9]C[Before play.];B[ee]C[The centre.]LB[cc:A]' +
  '(;W[fd]C[Main <b>line</b>.];B[ef];W[eg]C[The end.])(;W[df]C[A side line.];B[cg]))';
