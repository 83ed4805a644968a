import { build, type Plugin } from 'esbuild';

/** `wp.blockEditor` for `@wordpress/block-editor`. */
const globalOf = (packageName: string): string =>
  packageName.replace('@wordpress/', 'wp.').replace(/-(.)/g, (_, letter) => letter.toUpperCase());

/** WordPress loads its packages itself, as globals. Those on npm give only the types. */
const wordPressGlobals: Plugin = {
  name: 'wordpress-globals',
  setup(build) {
    build.onResolve({ filter: /^@wordpress\// }, ({ path }) => ({ path, namespace: 'global' }));
    build.onLoad({ filter: /./, namespace: 'global' }, ({ path }) => ({
      contents: `module.exports = ${globalOf(path)};`,
    }));
  },
};

/** An editor's script. It is not minified, so that translation tools can read it. */
export async function wordPressScript(entry: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [`integrations/wordpress/editor/${entry}`],
    bundle: true,
    write: false,
    target: 'es2020',
    plugins: [wordPressGlobals],
    // WordPress 6.1 has no automatic JSX runtime.
    tsconfigRaw: {},
    jsxFactory: 'wp.element.createElement',
    jsxFragment: 'wp.element.Fragment',
  });
  return outputFiles[0].text;
}
