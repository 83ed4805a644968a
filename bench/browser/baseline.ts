// The build that start-up is compared with.
import { execFileSync, execSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { BASELINE_REVISION } from '../budgets.js';

const root = fileURLToPath(new URL('../..', import.meta.url));

const git = (cwd: string, ...args: string[]): string =>
  execFileSync('git', args, { cwd, encoding: 'utf8' }).trim();

function commitOf(revision: string): string {
  try {
    return git(root, 'rev-parse', '--verify', '--quiet', `${revision}^{commit}`);
  } catch (cause) {
    throw new Error(`The baseline "${revision}" is neither a file nor a git revision.`, { cause });
  }
}

/** Builds a commit with its own packages, once, and returns the path of its parlor.js. */
function buildCommit(commit: string): string {
  const script = join(root, 'node_modules/.cache/parlor-baseline', `${commit}.js`);
  if (existsSync(script)) return script;
  console.log(`Building ${commit.slice(0, 7)} to compare with...`);
  const clone = mkdtempSync(join(tmpdir(), 'parlor-baseline-'));
  try {
    git(clone, 'clone', '--quiet', '--shared', '--no-checkout', root, '.');
    git(clone, 'checkout', '--quiet', commit);
    // Its `prepare` script builds.
    execSync('npm ci --include=dev --no-audit --no-fund', { cwd: clone, stdio: 'pipe' });
    cpSync(join(clone, 'dist/parlor.js'), script);
  } finally {
    rmSync(clone, { recursive: true, force: true });
  }
  return script;
}

/** PARLOR_BASELINE names a built parlor.js, or a git revision. */
export function baselineScript(): { name: string; body: string } {
  const name = process.env.PARLOR_BASELINE || BASELINE_REVISION;
  const path = existsSync(name) ? name : buildCommit(commitOf(name));
  return { name, body: readFileSync(path, 'utf8') };
}
