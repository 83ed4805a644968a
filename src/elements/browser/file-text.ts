import { fail } from '../../core/errors.js';
import { MAX_FILE_SIZE } from '../../core/settings.js';

/** Reads a game file that is not too large. */
export async function readFileText(
  file: Blob,
  decode: (bytes: Uint8Array) => string,
): Promise<string> {
  if (!file?.arrayBuffer) fail('notAFile');
  if (file.size > MAX_FILE_SIZE) fail('fileTooLarge');
  return decode(new Uint8Array(await file.arrayBuffer()));
}
