// The fixtures of every release: one folder each, beside this file.
import { readdirSync, readFileSync } from 'node:fs';

const FIXTURES = ['records', 'core', 'files', 'stored', 'links', 'names'];

const readFixture = (release: string, name: string) =>
  JSON.parse(readFileSync(new URL(`${release}/${name}.json`, import.meta.url), 'utf8'));

export const releases = readdirSync(new URL('.', import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name: release }) => ({
    release,
    ...Object.fromEntries(FIXTURES.map((name) => [name, readFixture(release, name)])),
  }));

/** The released names that are gone. New ones are no fault. */
export const missing = (released: string[], present: string[]) =>
  released.filter((name) => !present.includes(name));
