// A minifier shortens variables but not properties, as it cannot tell ours from the browser's or
// from those that pages use. The type checker can.
import { readFileSync } from 'node:fs';
import ts from 'typescript';

/** Where a name reaches pages, or what they have stored, without being a member of an element. */
const PUBLIC_TYPES = /Snapshot$|Detail$|^(Cell|Stone)$/;

const isOurs = (node: ts.Node): boolean => !node.getSourceFile().isDeclarationFile;

/** Whether this declares a member of one of our classes or interfaces that pages never see. */
function isPrivate(member: ts.Declaration): boolean {
  const owner = member.parent;
  if (!isOurs(member)) return false;
  if (ts.isInterfaceDeclaration(owner)) return !PUBLIC_TYPES.test(owner.name.text);
  if (!ts.isClassDeclaration(owner)) return false;
  // Only the elements extend a class. The browser calls their methods by name.
  const isElement = owner.heritageClauses?.some(
    ({ token }) => token === ts.SyntaxKind.ExtendsKeyword,
  );
  return !isElement;
}

/** The property that an identifier names: null if it names none, undefined if that is unknown. */
function propertyAt(
  checker: ts.TypeChecker,
  name: ts.Identifier | ts.StringLiteral,
): ts.Symbol | null | undefined {
  const { parent } = name;
  const of = (type?: ts.Type): ts.Symbol | undefined =>
    type && checker.getNonNullableType(type).getProperty(name.text);
  if (ts.isBindingElement(parent)) {
    const isKey =
      ts.isObjectBindingPattern(parent.parent) && name === (parent.propertyName ?? parent.name);
    return isKey && !parent.dotDotDotToken ? of(checker.getTypeAtLocation(parent.parent)) : null;
  }
  if ((parent as ts.NamedDeclaration).name !== name) return null;
  if (ts.isObjectLiteralExpression(parent.parent))
    return of(checker.getContextualType(parent.parent));
  const isProperty =
    ts.isPropertyAccessExpression(parent) || ts.isClassElement(parent) || ts.isTypeElement(parent);
  return isProperty ? checker.getSymbolAtLocation(name) : null;
}

/** Matches the property names that are safe to shorten: every use of each is of a private member. */
export function privateNames(): RegExp {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const program = ts.createProgram(
    ['src/index.ts'],
    ts.convertCompilerOptionsFromJson(config.compilerOptions, '.').options,
  );
  const checker = program.getTypeChecker();
  const names = new Set<string>();
  const unsafe = new Set(readFileSync('node_modules/lit-html/lit-html.js', 'utf8').match(/\w+/g));
  const visit = (node: ts.Node): void => {
    if (ts.isIdentifier(node) || ts.isStringLiteral(node)) {
      const property = propertyAt(checker, node);
      if (property !== null)
        (property?.declarations?.every(isPrivate) ? names : unsafe).add(node.text);
    }
    ts.forEachChild(node, visit);
  };
  program.getSourceFiles().filter(isOurs).forEach(visit);
  return RegExp(`^(${[...names].filter((name) => !unsafe.has(name)).join('|')})$`);
}
