// Game files in each shape that is hard for a reader, or for what shows them.

export interface Shape {
  start?: string;
  /** Repeated to fill the file. */
  piece: string;
  /** Repeated as often, after all the pieces. */
  closing?: string;
  end?: string;
}

const RENLIB = `\xffRenLib\xff\x03\x04${'\xff'.repeat(10)}`;

/** One character a byte. */
export const SHAPES: Record<string, Shape> = {
  'SGF: one comment': { start: '(;C[', piece: 'word ', end: '])' },
  'SGF: escapes': { start: '(;C[', piece: '\\]', end: '])' },
  'SGF: GBK, line ends': { start: '(;C[', piece: '\xcc\xec\r', end: '])' },
  'SGF: empty nodes': { start: '(', piece: ';', end: ')' },
  'SGF: one long line': { start: '(', piece: ';B[]', end: ')' },
  'SGF: deep': { piece: '(;', closing: ')' },
  'SGF: wide': { start: '(;', piece: '(;B[hh])', end: ')' },
  'SGF: marks': { start: '(;TR', piece: '[aa]', end: ')' },
  'SGF: unknown properties': { start: '(', piece: ';X[]', end: ')' },
  'SGF: a line of comments': { start: '(', piece: ';C[a]', end: ')' },
  'SGF: a line of set-ups': { start: '(', piece: ';AB[aa];AE[aa]', end: ')' },
  'SGF: a long answer': { start: '(;AB[hh]', piece: ';B[]TE[1]', end: ')' },
  'SGF: rectangles': { start: '(', piece: ';AB[aa:oo];AE[aa:oo]', end: ')' },
  'SGF: games': { piece: '(;B[hh])' },
  'SGF: problems': { piece: '(;AB[gh][hh][ih]AW[aa][ca][ea](;B[jh];W[kh];B[fh])(;B[bb]BM[1]))' },
  'RenLib: wide': { start: RENLIB, piece: '\x78\xc0', end: '\x78\x40' },
  'RenLib: deep': { start: RENLIB, piece: '\0\0', end: '\x78\x40' },
  'RenLib: comments': { start: RENLIB, piece: '\x78\xc8ab\0\0', end: '\x78\x40' },
  'PlayOK: games': { piece: '[Black "a"]\n1. h8 i9 1-0\n' },
  'pos: separators': { start: 'h8', piece: ' ,' },
  'C5: games': { piece: '{C5;B(H,8);W(I,9)}' },
  'PSQ: trailer': { start: 'Piskvorky 15x15\n8,8,0\n', piece: 'x\n' },
  'WZQ: numbers': { piece: '0\n' },
};

export function fileOf(
  { start = '', piece, closing = '', end = '' }: Shape,
  size: number,
): Uint8Array {
  const count = Math.floor((size - start.length - end.length) / (piece.length + closing.length));
  return Buffer.from(start + piece.repeat(count) + closing.repeat(count) + end, 'latin1');
}
