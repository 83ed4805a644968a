import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from 'node:fs';

const FOLDER = 'node_modules/.cache/parlor';
const STEPS = 'scripts/build/shrink';

/** The last result of this name, unless its input, the steps or their tools have changed. */
export async function cached(
  name: string,
  input: string,
  make: () => Promise<string>,
): Promise<string> {
  const hash = createHash('sha256').update(input);
  const steps = readdirSync(STEPS).map((file) => `${STEPS}/${file}`);
  for (const path of ['package-lock.json', ...steps]) hash.update(readFileSync(path));
  const key = hash.digest('hex');
  const path = `${FOLDER}/${name}`;
  const kept = existsSync(path) ? readFileSync(path, 'utf8') : '';
  if (kept.startsWith(key)) return kept.slice(key.length);
  const result = await make();
  mkdirSync(FOLDER, { recursive: true });
  // A build that is stopped must not leave half a result.
  writeFileSync(`${path}.${process.pid}`, key + result);
  renameSync(`${path}.${process.pid}`, path);
  return result;
}
