import { fail } from '../../core/settings.js';
import { decodeText } from './decode-text.js';

export async function readFileText(file: Blob): Promise<string> {
  if (!file?.arrayBuffer) fail('A game file is a string or a Blob');
  if (file.size > 5 * 2 ** 20) fail('The file is over 5 MB');
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}
