import { fail } from '../../core/errors.js';
import { MAX_FILE_SIZE } from '../../core/settings.js';

/** Without a byte-order mark, UTF-16 shows in the zero half of an ASCII character near the start. */
function utf16Order(bytes: Uint8Array): string | undefined {
  const mark = bytes[0] * 256 + bytes[1];
  if (mark === 0xfeff) return 'utf-16be';
  if (mark === 0xfffe) return 'utf-16le';
  const zero = bytes.subarray(0, 8).indexOf(0);
  if (zero < 0) return undefined;
  return zero % 2 ? 'utf-16le' : 'utf-16be';
}

/** The text of a game file, whose encoding is not known. What a file says of itself is often wrong. */
export async function readFileText(file: Blob): Promise<string> {
  if (!file?.arrayBuffer) fail('notAFile');
  if (file.size > MAX_FILE_SIZE) fail('fileTooLarge');
  const bytes = new Uint8Array(await file.arrayBuffer());
  const utf16 = utf16Order(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('gb18030').decode(bytes);
  }
}
