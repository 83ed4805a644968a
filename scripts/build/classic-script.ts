import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import { transform } from 'esbuild';
import { build, type Rolldown } from 'vite';

/** Lightning CSS takes a version as one number. */
const version = (major: number, minor = 0): number => (major << 16) | (minor << 8);
const OLDEST_BROWSERS = { chrome: version(111), firefox: version(115), ios_saf: version(16, 4) };

/**
 * `html` templates stay as they are written, as a space between two values there can matter.
 * A `css` template may have `${...}` as whole rules or as whole values, but not both. To use a value
 * inside a function, give it a custom property first.
 */
const minifyCss = () =>
  minifyTemplates({
    include: '**/src/elements/**',
    failOnError: true,
    options: {
      shouldMinify: () => false,
      minifyOptions: { minifyCSS: { targets: OLDEST_BROWSERS } },
    },
  });

/** A page in GBK or Big5 would misread any other byte. */
function assertAscii(script: string, entry: string): void {
  const index = script.search(/[^\t\n\f -~]/);
  if (index < 0) return;
  const excerpt = script.slice(Math.max(0, index - 60), index + 20);
  throw Error(`The script of ${entry} is not pure ASCII. Escape the character in: ${excerpt}`);
}

async function bundle(entry: string, define?: Record<string, string>): Promise<string> {
  const { output } = (await build({
    configFile: false,
    logLevel: 'warn',
    mode: 'production',
    define,
    plugins: [minifyCss()],
    // Left alone, Vite would take Lit's development build when a dev server starts this one.
    resolve: { conditions: ['browser', 'production'] },
    build: {
      write: false,
      target: 'es2022',
      rolldownOptions: { input: entry, output: { format: 'es', comments: false, minify: true } },
    },
  })) as Rolldown.RolldownOutput;
  return output[0].code;
}

/** An entry and all that it imports, as one minified script that declares no global. */
export async function classicScript(
  entry: string,
  define?: Record<string, string>,
): Promise<string> {
  const { code } = await transform(await bundle(entry, define), {
    format: 'iife',
    target: 'es2022',
    minify: true,
    tsconfigRaw: { compilerOptions: { alwaysStrict: true } },
    // The minifiers of caching plugins are older than template literals, and strip spaces in them.
    supported: { 'template-literal': false },
  });
  assertAscii(code, entry);
  return code.trim();
}
