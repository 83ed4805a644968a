import { type Cell, indexOf } from '../../grid.js';
import { sizeText } from '../../settings.js';
import type { Gomoku } from '../gomoku.js';
import { failAtLine } from './faults.js';
import { rulesNamed, sizeNamed } from './header.js';
import { type GameFile, treeOf } from './tree.js';

/** The time that may follow is of no use to us. */
const MOVE = /^(\d+)(?:\s*[,;]\s*|\s+)(\d+)\b/;
/** Such as `1,Renju`. The players' names are no guide: one engine is called renjusolver. */
const LEAGUE = /^\d[\s,;]+[^\s\d,;]{2}/;
const DAMAGED_MOVE = /^\d+\s*,|,\s*\d+\s*,/;

/** Reads tidied text. */
export function readPsq(text: string): GameFile {
  const [header, ...lines] = text.matchAll(/\S.*/g);
  const size = sizeNamed(/\b\d+\s*x\s*\d+/.exec(header[0])?.[0] ?? failAtLine(header));
  const options = { size: sizeText(size), first: 'black' };
  const moves: Cell[] = [];
  let trailer: RegExpExecArray | undefined;
  for (const line of lines) {
    const move = MOVE.exec(line[0]);
    if (move) {
      // What seemed to start the trailer was a damaged move.
      if (trailer) failAtLine(trailer);
      const cell = { x: Number(move[1]) - 1, y: Number(move[2]) - 1 };
      if (indexOf(size, cell.x, cell.y) < 0) failAtLine(line, 'outside');
      moves.push(cell);
    } else {
      trailer ??= line;
      if (LEAGUE.test(line[0])) Object.assign(options, rulesNamed(line[0]));
      else if (DAMAGED_MOVE.test(line[0])) failAtLine(line);
    }
  }
  return { options, root: treeOf(moves) };
}

export function writePsq({ settings, stones }: Gomoku): string {
  const moves = stones.map(({ x, y }) => `${x + 1},${y + 1},0\r\n`).join('');
  return `Piskvorky ${settings.size}, 11:11, 0\r\n${moves}-1\r\n0,${settings.rules}\r\n`;
}
