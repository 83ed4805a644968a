import { Pace, type Search } from '../../search.js';
import { fail } from '../errors.js';
import { cellNamed } from '../points.js';
import { failAtLine, lineAt, moveError } from '../tree/faults.js';
import { createTree, type GameInfo, type GameTree } from '../tree/tree.js';
import { USUAL_SIZE } from './header.js';
import { LineBuilder } from './line-builder.js';
import { tidyWords } from './slices.js';

/** `{[C5]`, `{{C5}` or `{C5`, and the fields that follow it. */
const HEADER = /\{\s*(?:\[\s*C5\s*\]|\{C5\}|C5\b)((?:\s*\[[^\]]{0,500}\]){0,20})/gi;
/** What stands between two semicolons, or the end of the record. */
const PIECE = /[^\s;\uff1b}][^;\uff1b}]{0,200}|\}/g;
/** A program may add its rating of the move. */
const MOVE = /^([bw])\(([a-z]),(\d+)\)(?:mark\[[^\]]*\])?$/;

/** A win for the first player, a win for the second, and a draw, as SGF words them. */
const RESULTS = new Map([
  ['\u5148\u624b\u80dc', 'B+'],
  ['\u540e\u624b\u80dc', 'W+'],
  ['\u548c\u68cb', 'Draw'],
]);

export const isC5 = (text: string): boolean => /^\s*\{\s*[[{]?\s*C5\b/i.test(text);

function infoOf(header: string): GameInfo {
  const fields = Array.from(header.matchAll(/\[([^\]]*)\]/g), (match) => match[1].trim());
  const [black, white, result, dateAndPlace = '', event] = fields;
  const [, date, place] = /^([\d\s./:\u5e74\u6708\u65e5-]*)(.*)$/s.exec(dateAndPlace)!;
  const info = {
    black,
    white,
    result: RESULTS.get(result) ?? result,
    date: date.trim(),
    place,
    event,
  };
  return Object.fromEntries(Object.entries(info).filter(([, value]) => value));
}

/** Reads the records of the Chinese computer games championship. */
export function* readC5(text: string, games: GameTree[]): Search<void> {
  const pace = new Pace();
  const pieces = new RegExp(PIECE);
  for (const header of text.matchAll(HEADER)) {
    const line = new LineBuilder({ ...createTree(USUAL_SIZE), info: infoOf(header[1]) });
    pieces.lastIndex = header.index + header[0].length;
    for (let piece = pieces.exec(text); piece?.[0] !== '}'; piece = pieces.exec(text)) {
      if (!piece) fail('fileCutShort', { line: lineAt(text, text.trimEnd().length) });
      const move = MOVE.exec(tidyWords(piece[0]).replace(/\s/g, ''));
      if (!move) throw moveError(line.moves + 1, piece[0].trim(), 'syntax');
      const [, color, letter, number] = move;
      line.add(cellNamed(USUAL_SIZE, letter + number), color === 'b' ? 'black' : 'white');
      if (pace.isDue(10)) yield;
    }
    games.push(line.tree);
    if (pace.isDue(10)) yield;
  }
  if (!games.length) failAtLine(/\S.*/.exec(text)!);
}
