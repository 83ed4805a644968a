// The build that start-up is compared with.
import { execFileSync, execSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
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
    throw new Error(`The baseline "${revision}" is neither a folder nor a git revision.`, {
      cause,
    });
  }
}

/** Builds a commit with its own packages, once, and returns the path of its dist/. */
function buildCommit(commit: string): string {
  const folder = join(root, 'node_modules/.cache/parlor-baseline', commit);
  if (existsSync(folder)) return folder;
  console.log(`Building ${commit.slice(0, 7)} to compare with...`);
  const clone = mkdtempSync(join(tmpdir(), 'parlor-baseline-'));
  try {
    git(clone, 'clone', '--quiet', '--shared', '--no-checkout', root, '.');
    git(clone, 'checkout', '--quiet', commit);
    // Its `prepare` script builds.
    execSync('npm ci --include=dev --no-audit --no-fund', { cwd: clone, stdio: 'pipe' });
    cpSync(join(clone, 'dist'), folder, { recursive: true });
  } finally {
    rmSync(clone, { recursive: true, force: true });
  }
  return folder;
}

/** PARLOR_BASELINE names a built dist/ folder, or a git revision. */
export function baselineBuild(): { name: string; folder: string } {
  const name = process.env.PARLOR_BASELINE || BASELINE_REVISION;
  return { name, folder: existsSync(name) ? name : buildCommit(commitOf(name)) };
}
