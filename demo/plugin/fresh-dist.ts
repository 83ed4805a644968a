import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';
import type { Plugin } from 'vite';
import { DOWNLOADS, filesUnder, inProject } from './paths.js';

const modified = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function isStale(): boolean {
  const sources = [
    inProject('games.js'),
    ...['src', 'scripts', 'integrations'].flatMap(filesUnder),
  ];
  const built = DOWNLOADS.map((name) => inProject('dist', name));
  return Math.max(...sources.map(modified)) > Math.min(...built.map(modified));
}

/** Builds dist/ first, if it is missing or older than its sources. */
export const freshDist = (): Plugin => ({
  name: 'parlor:fresh-dist',
  // Host tests share one build, which must not change under them.
  apply: () => !process.env.VITEST,
  buildStart() {
    if (isStale()) execSync('npm run build', { cwd: inProject(), stdio: 'inherit' });
  },
});
