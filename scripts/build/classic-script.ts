import { build, type Rolldown } from 'vite';

/** A page in GBK or Big5 would misread any other byte. */
function assertAscii(script: string, entry: string): void {
  const index = script.search(/[^\t\n\f -~]/);
  if (index < 0) return;
  const excerpt = script.slice(Math.max(0, index - 60), index + 20);
  throw Error(
    `The script of ${entry} is not pure ASCII. An html or css template is kept as it is written, ` +
      `so escape the character or bind it as a value: ${excerpt}`,
  );
}

/** An entry and all that it imports, as one minified script that declares no global. */
export async function classicScript(
  entry: string,
  define?: Record<string, string>,
): Promise<string> {
  const { output } = (await build({
    configFile: false,
    logLevel: 'warn',
    mode: 'production',
    define,
    // Left alone, Vite would take Lit's development build when a dev server starts this one.
    resolve: { conditions: ['browser', 'production'] },
    build: {
      write: false,
      target: 'es2022',
      rolldownOptions: {
        input: entry,
        output: {
          format: 'iife',
          strict: true,
          comments: false,
          minify: { codegen: { asciiOnly: true } },
        },
      },
    },
  })) as Rolldown.RolldownOutput;
  const [{ code }] = output;
  assertAscii(code, entry);
  return code.trim();
}
