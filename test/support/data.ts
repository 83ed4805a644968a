import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** Outside test data lies beside the checkout, or where PARLOR_DATA says. It may be absent. */
const folder =
  process.env.PARLOR_DATA ?? fileURLToPath(new URL('../../../shared/data', import.meta.url));

export const hasData = existsSync(folder);
export const dataPath = (name: string) => `${folder}/${name}`;
export const readData = (name: string) => readFileSync(dataPath(name), 'utf8');

if (!hasData) console.warn(`Skipping what needs outside data: ${folder} is absent.`);
