// Where things are in a RenLib file, which is held as a string of one character a byte.

/** Browsers and Node both have it, but the core is typed for neither. */
declare const TextDecoder: new (label: string) => { decode(bytes: ArrayBufferView): string };

const SIGNATURE = '\xffRenLib\xff';
const HEADER_LENGTH = 20;
const CENTRE = '\x78';

export const HAS_SIBLING = 0x80;
export const IS_LEAF = 0x40;
const HAS_OLD_COMMENT = 0x20;
export const IS_MARKED = 0x10;
const HAS_COMMENT = 0x08;
export const IS_NO_MOVE = 0x02;
const HAS_EXTENSION = 0x01;
export const LABEL_EXTENSION = 0x0001;

/** One character for each byte. TextDecoder's Latin-1 would not do: it is really Windows-1252. */
export const binaryOf = (bytes: Uint8Array): string =>
  new TextDecoder('utf-16le').decode(new Uint16Array(bytes));

export function bytesOf(binary: string): Uint8Array {
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

/** Flags that no text has. */
const BINARY_FLAGS = [0, 0x04, 0x08, 0x10];

/** The oldest files have no header. They open at the centre, and every second byte holds flags. */
function isHeaderless(file: string): boolean {
  if (!file.startsWith(CENTRE)) return false;
  const flags = [...file.slice(0, 64)].filter((_, at) => at % 2);
  const isOneStone = file.length === 2 && file.charCodeAt(1) === IS_LEAF;
  return isOneStone || flags.some((byte) => BINARY_FLAGS.includes(byte.charCodeAt(0)));
}

export const isRenLib = (file: string): boolean => file.startsWith(SIGNATURE) || isHeaderless(file);

export const firstEntryOf = (file: string): number =>
  file.startsWith(SIGNATURE) ? HEADER_LENGTH : 0;

/** A text, and the bytes that it takes with its padding. */
interface Span {
  text: string;
  start: number;
  end: number;
}

/** A node as the file has it. */
export interface Entry {
  /** `16 * y + x + 1`; 0 in a pass, and in an empty root. */
  code: number;
  flags: number;
  extension: number;
  /** In ASCII. */
  oldComment?: string;
  comment?: Span;
  label?: Span;
  /** Beyond the file, if that is cut short. */
  end: number;
}

/** It ends with a zero, and is padded to whole pairs. */
function textAt(file: string, start: number): Span {
  const zero = file.indexOf('\0', start);
  const text = file.slice(start, zero < 0 ? undefined : zero);
  return { text, start, end: start + text.length + 2 - (text.length % 2) };
}

/** It ends at a byte whose high bit is set, and is padded to whole pairs. */
function oldTextAt(file: string, start: number): Span {
  let last = start;
  while (file.charCodeAt(last) < 0x80) last++;
  const lastLetter = String.fromCharCode(file.charCodeAt(last) & 0x7f).replace(/[^ -~]/, '');
  const text = file.slice(start, last).split('\0').join('') + lastLetter;
  return { text, start, end: last + 2 - ((last - start) % 2) };
}

export function entryAt(file: string, at: number): Entry {
  const flags = file.charCodeAt(at + 1);
  const entry: Entry = { code: file.charCodeAt(at), flags, extension: 0, end: at + 2 };
  if (flags & HAS_EXTENSION) {
    entry.extension = file.charCodeAt(at + 2) * 256 + file.charCodeAt(at + 3);
    entry.end += 2;
  }
  if (flags & HAS_OLD_COMMENT) {
    ({ text: entry.oldComment, end: entry.end } = oldTextAt(file, entry.end));
  } else if (flags & HAS_COMMENT) {
    entry.comment = textAt(file, entry.end);
    entry.end = entry.comment.end;
  }
  if (entry.extension === LABEL_EXTENSION) {
    entry.label = textAt(file, entry.end);
    entry.end = entry.label.end;
  }
  return entry;
}

/** How an entry changes the number of lines that are still to be read. */
export const linesOpenedBy = ({ flags }: Entry): number =>
  (flags & HAS_SIBLING ? 1 : 0) - (flags & IS_LEAF ? 1 : 0);

function spansOf(file: string): Span[] {
  const spans: Span[] = [];
  for (let at = firstEntryOf(file), openLines = 1; openLines > 0;) {
    const entry = entryAt(file, at);
    if (entry.end > file.length) break;
    if (entry.comment) spans.push(entry.comment);
    if (entry.label) spans.push(entry.label);
    openLines += linesOpenedBy(entry);
    at = entry.end;
  }
  return spans;
}

/** The comments and labels, whose encoding the file does not name. */
export const textsOf = (file: string): string[] => spansOf(file).map(({ text }) => text);

/** The same file with other texts, in the order of `textsOf`. */
export function withTexts(file: string, texts: string[]): string {
  let changed = '';
  let at = 0;
  spansOf(file).forEach(({ start, end }, index) => {
    const text = texts[index] ?? '';
    changed += file.slice(at, start) + text + (text.length % 2 ? '\0' : '\0\0');
    at = end;
  });
  return changed + file.slice(at);
}
