import { build } from 'vite';
import { EDITOR, TAGS } from '../../games.js';
import { entryPath } from './entries.js';

/** The ES modules: one for each source file, so that a user's bundler takes only what it needs. */
export async function buildModules(): Promise<void> {
  const entries = Object.fromEntries(
    ['index', ...TAGS, EDITOR].map((name) => [name, entryPath(name)]),
  );
  await build({
    configFile: false,
    logLevel: 'warn',
    build: {
      outDir: 'dist/esm',
      target: 'es2022',
      minify: false,
      lib: { entry: { ...entries, 'core/index': 'src/core/index.ts' }, formats: ['es'] },
      rolldownOptions: {
        external: /^lit($|\/)/,
        output: { preserveModules: true, preserveModulesRoot: 'src' },
      },
    },
  });
}
