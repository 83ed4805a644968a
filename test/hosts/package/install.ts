import { existsSync } from 'node:fs';
import { cp, rm, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { checkout, run } from './run.js';

/**
 * Commits the working tree, unfinished changes included, to a new repository. So the tests see
 * what is about to be committed, and packing never touches the `dist/` that other tests use.
 */
export async function snapshotCheckout(repository: string): Promise<void> {
  const listing = await run(checkout, 'git', 'ls-files', '-z', '-co', '--exclude-standard');
  for (const path of listing.split('\0')) {
    const file = join(checkout, path);
    if (path && existsSync(file)) await cp(file, join(repository, path));
  }
  const git = (...args: string[]) => run(repository, 'git', ...args);
  await git('init');
  await git('add', '.');
  const settings = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgsign=false'];
  await git(...settings.flatMap((setting) => ['-c', setting]), 'commit', '-m', 'Snapshot');
}

export const gitUrlOf = (repository: string) => `git+${pathToFileURL(repository)}`;

/** Runs `npm pack` with the checkout's tools, and returns the tarball's path. */
export async function pack(repository: string): Promise<string> {
  const tools = join(repository, 'node_modules');
  await symlink(join(checkout, 'node_modules'), tools, 'junction');
  const output = await run(repository, 'npm', 'pack');
  await rm(tools);
  return join(repository, output.trim().split('\n').at(-1)!);
}

/** Makes a project out of `consumer/`, and installs the package into it as a user would. */
export async function installInto(project: string, specifier: string): Promise<void> {
  await cp(new URL('consumer', import.meta.url), project, { recursive: true });
  await writeFile(join(project, 'package.json'), '{ "private": true, "type": "module" }');
  await run(project, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', specifier);
}
