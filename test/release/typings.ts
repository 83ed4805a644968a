import ts from 'typescript';

/** For each typings file: the names that it exports, each with its members. */
export function readTypings(paths: string[]): Record<string, string[]>[] {
  const program = ts.createProgram(paths, {
    module: ts.ModuleKind.NodeNext,
    lib: ['lib.es2022.d.ts'],
    types: [],
  });
  const checker = program.getTypeChecker();

  function membersOf(exported: ts.Symbol) {
    const isAlias = exported.flags & ts.SymbolFlags.Alias;
    const symbol = isAlias ? checker.getAliasedSymbol(exported) : exported;
    if (!(symbol.flags & (ts.SymbolFlags.Class | ts.SymbolFlags.Interface))) return [];
    return checker
      .getPropertiesOfType(checker.getDeclaredTypeOfSymbol(symbol))
      .map(({ name }) => name)
      .filter((name) => !name.startsWith('#'));
  }

  return paths.map((path) => {
    const module = checker.getSymbolAtLocation(program.getSourceFile(path));
    const exports = checker.getExportsOfModule(module);
    return Object.fromEntries(exports.map((symbol) => [symbol.name, membersOf(symbol)]));
  });
}
