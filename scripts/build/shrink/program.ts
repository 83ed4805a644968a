import { resolve } from 'node:path';
import ts from 'typescript';

/** The source with its types; `textOf` may give a file another text. */
export function typedSource(textOf?: (path: string) => string | undefined): ts.Program {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, '.');
  const host = ts.createCompilerHost(options, true);
  host.readFile = (path) => textOf?.(path) ?? ts.sys.readFile(path);
  return ts.createProgram([resolve('src/index.ts')], options, host);
}
