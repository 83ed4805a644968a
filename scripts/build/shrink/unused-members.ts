import ts from 'typescript';
import { isAssignment, keyOf, nodesIn, parse, rewrite } from './rewrite.js';

/** As in `a.b += 1`, `a.b++` or `[a.b] = c`. */
function mayBeWritten(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isBinaryExpression(parent)) {
    const { kind } = parent.operatorToken;
    const assigns = kind >= ts.SyntaxKind.FirstAssignment && kind <= ts.SyntaxKind.LastAssignment;
    return assigns && parent.left === node;
  }
  if (ts.isPrefixUnaryExpression(parent)) return /^(\+\+|--)/.test(parent.getText());
  const isPart =
    ts.isArrayLiteralExpression(parent) ||
    ts.isObjectLiteralExpression(parent) ||
    ts.isPropertyAssignment(parent) ||
    ts.isSpreadElement(parent) ||
    ts.isSpreadAssignment(parent);
  if (isPart) return mayBeWritten(parent);
  const isLoop = ts.isForOfStatement(parent) || ts.isForInStatement(parent);
  return (isLoop && parent.initializer === node) || ts.isPostfixUnaryExpression(parent);
}

/** The property that a node reads, and the one that it gives a value. */
function useOf(node: ts.Node): { reads?: string; writes?: string } {
  if (ts.isPropertyAccessExpression(node)) {
    const { parent } = node;
    const name = node.name.text;
    if (isAssignment(parent) && parent.left === node) return { writes: name };
    return mayBeWritten(node) ? { reads: name, writes: name } : { reads: name };
  }
  if (ts.isBindingElement(node)) return { reads: keyOf(node)?.getText() };
  if (
    ts.isObjectLiteralElement(node) &&
    ts.isObjectLiteralExpression(node.parent) &&
    mayBeWritten(node.parent)
  )
    return { reads: node.name?.getText() };
  const isMember = ts.isClassElement(node) || ts.isObjectLiteralElement(node);
  return isMember && !isBareField(node) ? { writes: node.name?.getText() } : {};
}

const isBareField = (node: ts.Node): boolean => ts.isPropertyDeclaration(node) && !node.initializer;

/** Drops the private properties that this bundle never reads, or never sets. Their values go too. */
export function dropUnusedMembers(bundle: string, privateName: RegExp): string {
  const file = parse(bundle);
  const uses = nodesIn(file).map(useOf);
  const read = new Set(uses.map(({ reads }) => reads));
  const written = new Set(uses.map(({ writes }) => writes));
  const isMissing = (name: string | undefined, from: Set<unknown>): boolean =>
    !!name && privateName.test(name) && !from.has(name);
  const isUnread = (node: ts.Node): boolean => isMissing(useOf(node).writes, read);
  return rewrite(file, (node, print) => {
    if (isAssignment(node) && isUnread(node.left)) return `(${print(node.right)})`;
    if (ts.isObjectLiteralExpression(node))
      return `{${node.properties
        .filter((one) => !isUnread(one))
        .map(print)
        .join()}}`;
    if (ts.isClassElement(node) && isUnread(node)) return '';
    if (isBareField(node) && !node.getText().startsWith('#')) return '';
    if (ts.isPropertyAccessExpression(node) && isMissing(node.name.text, written))
      return `(${print(node.expression)},void 0)`;
  });
}
