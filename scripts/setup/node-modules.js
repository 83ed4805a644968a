import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const root = new URL('../../', import.meta.url);

function packagesIn(lockfile) {
  const url = new URL(lockfile, root);
  return existsSync(url) ? JSON.parse(readFileSync(url, 'utf8')).packages : {};
}

/** Compares versions with npm's own note of what it installed: a checkout changes file times. */
function isStale() {
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).some(([path, wanted]) => {
    if (path === '') return false;
    // Optional packages are mostly binaries for other platforms.
    return path in installed ? installed[path].version !== wanted.version : !wanted.optional;
  });
}

export function ensureNodeModules() {
  if (!isStale()) return;
  console.log('Installing the npm packages...');
  // Through a shell, because npm is a batch file on Windows.
  const { status } = spawnSync('npm ci --include=dev --no-audit --no-fund', {
    cwd: root,
    shell: true,
    stdio: 'inherit',
  });
  if (status !== 0) throw new Error('`npm ci` failed; its output is above.');
}
