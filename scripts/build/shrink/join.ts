import { build } from 'esbuild';
import { shrinkTemplates } from './templates.js';

/** These files of src/ and all that they import, as one readable script. */
export async function join(
  modules: string[],
  textOf: (path: string) => string,
  lit: string,
): Promise<string> {
  const { outputFiles } = await build({
    stdin: { contents: modules.map((path) => `import './src/${path}';`).join(''), resolveDir: '.' },
    bundle: true,
    write: false,
    format: 'esm',
    target: 'es2022',
    // package.json says that src/ has no side effects, which would drop these imports.
    ignoreAnnotations: true,
    legalComments: 'none',
    // The rejection says it all.
    logLevel: 'silent',
    plugins: [
      {
        name: 'source',
        setup(plugin) {
          plugin.onResolve({ filter: /^@?lit\b/ }, ({ path }) => {
            if (/^lit(\/html\.js|-html)$/.test(path)) return;
            return { errors: [{ text: `The bundles' Lit has only lit/html.js, not ${path}` }] };
          });
          plugin.onLoad({ filter: /lit-html\.js$/ }, () => ({ contents: lit }));
          plugin.onLoad({ filter: /\.ts$/ }, ({ path }) => ({
            contents: shrinkTemplates(textOf(path)),
            loader: 'ts',
          }));
        },
      },
    ],
  });
  return outputFiles[0].text;
}
