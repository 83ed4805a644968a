import { fail } from '../../core/errors.js';
import { decodeFile } from '../../core/file-encoding.js';
import { MAX_FILE_SIZE } from '../../core/settings.js';

/** The text of a game file, whose encoding is not known. RenLib comes as one character a byte. */
export async function readFileText(file: Blob): Promise<string> {
  if (!file?.arrayBuffer) fail('notAFile');
  if (file.size > MAX_FILE_SIZE) fail('fileTooLarge');
  return decodeFile(new Uint8Array(await file.arrayBuffer()));
}
