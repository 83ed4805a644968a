import { indexOf } from '../../grid.js';
import { Pace, type Search } from '../../search.js';
import { failAtLine } from '../tree/faults.js';
import { createTree, type GameTree } from '../tree/tree.js';
import { nameRules, sizeNamed } from './header.js';
import { LineBuilder } from './line-builder.js';

/** A move. The time that may follow it is ignored. */
const MOVE = /^(\d+)(?:\s*[,;]\s*|\s+)(\d+)\b/;
/** Such as `1,Renju`. The players' names are no guide: one engine is called renjusolver. */
const LEAGUE = /^\d[\s,;]+([^\s\d,;]{2}[^,;]*)/;
const DAMAGED_MOVE = /^\d+\s*,|,\s*\d+\s*,/;

/** Reads tidied text. */
export function* readPsq(text: string): Search<GameTree> {
  const pace = new Pace();
  const lines = text.matchAll(/\S.*/g);
  const header: RegExpExecArray = lines.next().value!;
  const size = sizeNamed(/\b\d+\s*x\s*\d+/.exec(header[0])?.[0] ?? failAtLine(header));
  const game = new LineBuilder(createTree(size));
  let trailer: RegExpExecArray | undefined;
  for (const line of lines) {
    const move = MOVE.exec(line[0]);
    if (move) {
      // What seemed to start the trailer was a damaged move.
      if (trailer) failAtLine(trailer);
      const cell = { x: Number(move[1]) - 1, y: Number(move[2]) - 1 };
      if (indexOf(size, cell.x, cell.y) < 0) failAtLine(line, 'outside');
      game.add(cell);
    } else {
      trailer ??= line;
      const league = LEAGUE.exec(line[0]);
      if (league && !game.tree.rules) nameRules(game.tree, league[1].trim());
      if (!league && DAMAGED_MOVE.test(line[0])) failAtLine(line);
    }
    if (pace.isDue()) yield;
  }
  return game.tree;
}
