import ts from 'typescript';

/** The interfaces that the rule classes implement are internal, and need `@internal` members. */
const withoutImplements = (text: string): string =>
  text.replace(/^(export declare class .*) implements .* {$/gm, '$1 {');

/** The compiler's own declarations, less what is `@internal`, for `parlor-games/core` and `files`. */
export function buildCoreTypes(files: string[]): void {
  const program = ts.createProgram(['src/core/index.ts', ...files], {
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    lib: ['lib.es2023.d.ts'],
    types: [],
    strict: true,
    declaration: true,
    emitDeclarationOnly: true,
    stripInternal: true,
    // That is the job of `npm run typecheck`.
    noCheck: true,
    rootDir: 'src',
    outDir: 'dist/esm',
  });
  const { diagnostics } = program.emit(undefined, (path, text) =>
    ts.sys.writeFile(path, withoutImplements(text)),
  );
  if (diagnostics.length) {
    throw Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost({})));
  }
}
