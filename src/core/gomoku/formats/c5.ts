import { Pace, type Search } from '../../search.js';
import { fail } from '../errors.js';
import { cellNamed } from '../points.js';
import { failAtLine, lineAt, moveError } from '../tree/faults.js';
import { createTree, type GameInfo, type GameTree } from '../tree/tree.js';
import { inSgfWords } from './game-info.js';
import { GameList } from './game-list.js';
import { USUAL_SIZE } from './header.js';
import { LineBuilder } from './line-builder.js';
import { tidyWords } from './slices.js';

/** `{[C5]`, `{{C5}` or `{C5`, and the fields that follow it. */
const HEADER = /\{\s*(?:\[\s*C5\s*\]|\{C5\}|C5\b)((?:\s*\[[^\]]{0,500}\]){0,20})/gi;
/** What stands between two semicolons, or the end of the record. */
const PIECE = /[^\s;\uff1b}][^;\uff1b}]{0,200}|\}/g;
/** A program may add its rating of the move. */
const MOVE = /^([bw])\(([a-z]),(\d+)\)(?:mark\[[^\]]*\])?$/;

export const isC5 = (text: string): boolean => /^\s*\{\s*[[{]?\s*C5\b/i.test(text);

function infoOf(header: string): GameInfo {
  const fields = [...header.matchAll(/\[([^\]]*)\]/g)].map((match) => match[1].trim());
  const [black, white, result, dateAndPlace = '', event] = fields;
  const [, date, place] = /^([\d\s./:\u5e74\u6708\u65e5-]*)(.*)$/s.exec(dateAndPlace)!;
  const info = {
    black,
    white,
    result,
    date: date.trim(),
    place,
    event,
  };
  return inSgfWords(Object.fromEntries(Object.entries(info).filter(([, value]) => value)));
}

function* readRecord(text: string, header: RegExpExecArray, pace: Pace): Search<GameTree> {
  const line = new LineBuilder({ ...createTree(USUAL_SIZE), info: infoOf(header[1]) });
  const pieces = new RegExp(PIECE);
  pieces.lastIndex = header.index + header[0].length;
  for (let piece = pieces.exec(text); piece?.[0] !== '}'; piece = pieces.exec(text)) {
    if (!piece) fail('fileCutShort', { line: lineAt(text, text.trimEnd().length) });
    const move = MOVE.exec(tidyWords(piece[0]).replace(/\s/g, ''));
    if (!move) throw moveError(line.moves + 1, piece[0].trim(), 'syntax');
    const [, color, letter, number] = move;
    line.add(cellNamed(USUAL_SIZE, letter + number), color === 'b' ? 'black' : 'white');
    if (pace.isDue(10)) yield;
  }
  return line.tree;
}

/** Reads the records of the Chinese computer games championship. */
export function* readC5(text: string): Search<GameTree[]> {
  const pace = new Pace();
  const list = new GameList(text);
  const headers = new RegExp(HEADER);
  let next = headers.exec(text);
  if (!next) failAtLine(/\S.*/.exec(text)!);
  while (next) {
    const header = next;
    next = headers.exec(text);
    try {
      list.games.push(yield* readRecord(text, header, pace));
    } catch (error) {
      if (list.setAside(error, header.index, next?.index ?? text.length) === text.length) break;
    }
    if (pace.isDue(10)) yield;
  }
  return list.games;
}
