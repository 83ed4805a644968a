// A search is slower as separate modules, so it is timed as pages get it.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type Rolldown } from 'vite';

const root = fileURLToPath(new URL('../..', import.meta.url));

/** Imports a module of the project, bundled and minified. */
export async function importMinified<Module>(path: string, folder = root): Promise<Module> {
  const { output } = (await build({
    configFile: false,
    logLevel: 'warn',
    build: {
      write: false,
      target: 'es2022',
      rolldownOptions: { input: join(folder, path), preserveEntrySignatures: 'strict' },
    },
  })) as Rolldown.RolldownOutput;
  return import(`data:text/javascript,${encodeURIComponent(output[0].code)}`);
}

/** The same for a module of the core, as it was at a git revision. */
export async function importRevision<Module>(path: string, revision: string): Promise<Module> {
  const folder = mkdtempSync(join(tmpdir(), 'parlor-revision-'));
  try {
    const archive = execFileSync('git', ['archive', revision, 'src/core', 'tsconfig.json'], {
      cwd: root,
    });
    execFileSync('tar', ['-x'], { cwd: folder, input: archive });
    return await importMinified(path, folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
