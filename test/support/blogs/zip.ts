import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { distPath } from '../host.js';

export type Files = Record<string, string | Uint8Array>;

export const filesOfZip = async (name: string): Promise<Files> =>
  unzipSync(await readFile(distPath(name)));

export async function writeFiles(folder: string, files: Files): Promise<void> {
  for (const [name, content] of Object.entries(files)) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), content);
  }
}
