import { fail } from '../../errors.js';
import { failAtLine } from './faults.js';

/** One value of a property, or a round bracket, which has only a name. */
export interface Property {
  name: string;
  value: string;
  /** Where it stands in the file. */
  source: RegExpExecArray;
}

/** A value with its property's name, unless it shares the last one; or any other character. */
const TOKEN = /(?:(\w+)\s*)?\[([^\\\]]*(?:\\.[^\\\]]*)*)\]|\S/gs;

/** The properties of the first game from `start` on, in the order in which they take effect. */
export function sgfProperties(text: string, start: number): Property[] {
  const properties: Property[] = [];
  // A comment or label may stand before its node's move, so it waits for the end of the node.
  const notes: Property[] = [];
  let name = '';
  let depth = 0;
  // matchAll searches a copy of the pattern, from here.
  TOKEN.lastIndex = start;
  for (const match of text.matchAll(TOKEN)) {
    const [token, newName, value] = match;
    if (value !== undefined) {
      // Before FF[4], names could be spelled out: AddBlack is AB.
      if (newName) name = newName.replace(/[a-z]/g, '') || newName.toUpperCase();
      if (!name) failAtLine(match);
      // A backslash keeps the next character, but swallows a line end.
      const plain = value.replace(/\\\n|\\(.)/g, '$1').trim();
      const list = name === 'C' || name === 'LB' ? notes : properties;
      list.push({ name, value: plain, source: match });
    } else {
      if (!'(;)'.includes(token)) failAtLine(match);
      name = '';
      for (const note of notes.splice(0)) properties.push(note);
      if (token !== ';') properties.push({ name: token, value: '', source: match });
      if (token === '(') depth++;
      if (token === ')') depth--;
      if (token === ')' && depth === 0) return properties;
    }
  }
  return fail('fileCutShort', { line: text.trimEnd().split('\n').length });
}
