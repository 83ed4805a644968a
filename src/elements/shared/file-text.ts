import { fail } from '../../core/settings.js';

export function checkFile(file: Blob): Blob {
  if (!file?.text) fail('A game file is a string or a Blob');
  return file.size > 5 * 2 ** 20 ? fail('The file is over 5 MB') : file;
}

/** A record is ASCII, which UTF-16 only pads with zeros and a mark. */
export const readRecordFile = async (file: Blob): Promise<string> =>
  (await file.text()).replace(/[\0\ufffd]/g, '');
