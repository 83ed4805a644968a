// Turns a game file into text. An encoding is named, or else is SGF's default. None is guessed.
import type { Parser } from '../../settings.js';
import { markedEncoding } from '../../text-encoding.js';
import { wording } from '../errors.js';
import { binaryOf, bytesOf, isRenLib, textsOf, withTexts } from './renlib-layout.js';

/** Browsers and Node have both, but the core is typed for neither. */
declare const TextDecoder: new (
  label: string,
  options?: { fatal: boolean },
) => { encoding: string; decode(bytes: ArrayBufferView): string };
declare const TextEncoder: new () => { encode(text: string): Uint8Array };

/** No character of it has a second byte, so it never swallows a bracket. */
export const DEFAULT_ENCODING = 'iso-8859-1';
/** An SGF file names its encoding in its first node. */
const HEADER_BYTES = 2 ** 16;
const DECLARATION = /\bCA\s*\[([^\]]{1,40})\]/;

export interface DecodedFile {
  /** As the readers take it. A RenLib file is one character a byte, with its texts in UTF-8. */
  text: string;
  /** Nothing named the encoding, so the default was taken. Say so. */
  isAssumed: boolean;
}

/** Takes the labels that `TextDecoder` knows, and gives their usual name. */
export const encodingLabel: Parser<string> = {
  accepts: wording('encodingLabel'),
  parse(label) {
    try {
      return new TextDecoder(label).encoding;
    } catch {
      return undefined;
    }
  },
};

function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

/** SGF's `CA`, unless it is unknown, or a Unicode that the bytes are not. */
function declaredEncoding(bytes: Uint8Array): string | undefined {
  const label = DECLARATION.exec(binaryOf(bytes.subarray(0, HEADER_BYTES)))?.[1];
  const encoding = label && encodingLabel.parse(label);
  return encoding?.startsWith('utf') ? undefined : encoding;
}

function decoded(bytes: Uint8Array, encoding?: string): DecodedFile {
  const text = new TextDecoder(encoding ?? DEFAULT_ENCODING).decode(bytes);
  return { text, isAssumed: !encoding };
}

/** Its texts are decoded together, with a zero between them, which none can hold. */
function decodeRenLib(file: string, given?: string): DecodedFile {
  const texts = bytesOf(textsOf(file).join('\0'));
  if (isUtf8(texts)) return { text: file, isAssumed: false };
  const { text, isAssumed } = decoded(texts, given);
  const encoded = binaryOf(new TextEncoder().encode(text));
  return { text: withTexts(file, encoded.split('\0')), isAssumed };
}

/**
 * Real files often name a wrong encoding, so a name counts only for bytes that are not UTF-8.
 * @param given an encoding that beats the file's `CA`
 */
export function decodeFile(bytes: Uint8Array, given?: string): DecodedFile {
  if (isRenLib(binaryOf(bytes.subarray(0, 64)))) return decodeRenLib(binaryOf(bytes), given);
  // Latin letters in UTF-16 are also valid UTF-8, with a zero after each.
  const mayBeUtf8 = !(given?.startsWith('utf-16') && bytes.includes(0));
  const unicode = markedEncoding(bytes) ?? (mayBeUtf8 && isUtf8(bytes) ? 'utf-8' : undefined);
  return decoded(bytes, unicode ?? given ?? declaredEncoding(bytes));
}

/** The same file in UTF-8. One whose encoding nothing names stays as it is, to be named later. */
export function inUtf8(bytes: Uint8Array, given?: string): Uint8Array {
  const { text, isAssumed } = decodeFile(bytes, given);
  if (isAssumed) return bytes;
  if (isRenLib(text)) return bytesOf(text);
  return new TextEncoder().encode(text.replace(DECLARATION, 'CA[UTF-8]'));
}
