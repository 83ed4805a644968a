import { fail } from '../../core/errors.js';
import { MAX_FILE_SIZE } from '../../core/settings.js';

/** Reads a game file that is not too large. */
export async function readFileBytes(file: Blob, limit = MAX_FILE_SIZE): Promise<Uint8Array> {
  if (!file?.arrayBuffer) fail('notAFile');
  if (file.size > limit) fail('fileTooLarge');
  return new Uint8Array(await file.arrayBuffer());
}
