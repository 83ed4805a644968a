// A minifier shortens variables but not properties, as it cannot tell ours from the browser's or
// from those that pages use. The type checker can: here each private one gains a `_`.
import ts from 'typescript';
import { MEMBER_VARIABLE } from './inline-kit.js';
import { isShorthand, keyOf, nodesIn, type Rule } from './rewrite.js';

/** What the minifier may shorten: a marked name, or a controller's member. */
export const PRIVATE_NAME = RegExp(`^_|${MEMBER_VARIABLE.source}`);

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
  return !owner.heritageClauses?.some(({ token }) => token === ts.SyntaxKind.ExtendsKeyword);
}

/** The types that the object may have, where a node uses one of its properties. */
function ownersOf(checker: ts.TypeChecker, use: ts.Node): ts.Type[] {
  const found = ts.isPropertyAccessExpression(use)
    ? checker.getTypeAtLocation(use.expression)
    : ts.isObjectLiteralExpression(use.parent)
      ? checker.getContextualType(use.parent)
      : checker.getTypeAtLocation(use.parent);
  const type = found && checker.getApparentType(found.getNonNullableType());
  return type?.isUnion() ? type.types : type ? [type] : [];
}

/** Whether the key is private; undefined where the types leave that open. */
function isPrivateKey(checker: ts.TypeChecker, key: ts.Node): boolean | undefined {
  const owners = ownersOf(checker, key.parent);
  const properties = owners.flatMap((type) => type.getProperty(key.getText()) ?? []);
  if (!properties.length && owners.some((type) => type.getStringIndexType())) return false;
  const isDeclaration = ts.isClassElement(key.parent) || ts.isTypeElement(key.parent);
  const declarations = isDeclaration
    ? [key.parent as ts.Declaration]
    : properties.flatMap((one) => one.declarations ?? []);
  // A literal of no declared type may yet be used as one of ours.
  if (declarations.some((one) => ts.isObjectLiteralExpression(one.parent))) return;
  const answers = new Set(declarations.map(isPrivate));
  return answers.size === 1 ? answers.has(true) : undefined;
}

/** Marks the private properties. A name that is in doubt anywhere is left alone everywhere. */
export function markPrivateNames(program: ts.Program): Rule {
  const checker = program.getTypeChecker();
  const keys = program
    .getSourceFiles()
    .filter(isOurs)
    .flatMap(nodesIn)
    .flatMap((node) => keyOf(node) ?? [])
    .filter(ts.isIdentifier);
  const answers = new Map(keys.map((key) => [key as ts.Node, isPrivateKey(checker, key)]));
  const inDoubt = new Set(
    keys.filter((key) => answers.get(key) === undefined).map(({ text }) => text),
  );
  const nameFor = (key: ts.Node): string =>
    (answers.get(key) && !inDoubt.has(key.getText()) ? '_' : '') + key.getText();
  return (node, print) => {
    const key = keyOf(node);
    if (key && isShorthand(node)) {
      const fallback = node.initializer ? ` = ${print(node.initializer)}` : '';
      return `${nameFor(key)}: ${print(node.name)}${fallback}`;
    }
    if (answers.has(node) && !isShorthand(node.parent)) return nameFor(node);
  };
}
