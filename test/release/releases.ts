// The fixtures of every release: one folder each, beside this file.
import { existsSync, readdirSync, readFileSync } from 'node:fs';

const FIXTURES = [
  'records',
  'core',
  'files',
  'stored',
  'links',
  'names',
  'editor',
  'drafts',
  'post',
];

/** The menu has a level only against the computer. Releases had one for two people too. */
function withoutIdleLevel(key: string, value) {
  return key === 'Level' && this['Play as'] === '' ? undefined : value;
}

function readFixture(release: string, name: string) {
  const file = new URL(`${release}/${name}.json`, import.meta.url);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8'), withoutIdleLevel) : undefined;
}

export const releases = readdirSync(new URL('.', import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name: release }) => ({
    release,
    ...Object.fromEntries(FIXTURES.map((name) => [name, readFixture(release, name)])),
  }));

/** The releases that have a fixture of this name. */
export const releasesWith = (name: string) => releases.filter((release) => release[name]);

/** The names of two releases together. Where they differ on a value, the first one's stands. */
export function union(one, other) {
  if (Array.isArray(one)) return [...new Set([...one, ...(other ?? [])])];
  if (typeof one !== 'object' || !other) return one ?? other;
  const keys = Object.keys({ ...one, ...other });
  return Object.fromEntries(keys.map((key) => [key, union(one[key], other[key])]));
}

/** The released names that are gone. New ones are no fault. */
export const missing = (released: string[], present: string[]) =>
  released.filter((name) => !present.includes(name));
