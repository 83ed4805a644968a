import ts from 'typescript';

export type Print = (node: ts.Node) => string;

/** Gives a node's new text, or nothing to leave it be. `print` gives the new text of any other. */
export type Rule = (node: ts.Node, print: Print) => string | undefined;

export const parse = (text: string): ts.SourceFile =>
  ts.createSourceFile('', text, ts.ScriptTarget.Latest, true);

/** A node and all that is in it. */
export function nodesIn(root: ts.Node): ts.Node[] {
  const nodes: ts.Node[] = [];
  const visit = (node: ts.Node): void => {
    nodes.push(node);
    ts.forEachChild(node, visit);
  };
  visit(root);
  return nodes;
}

export const isAssignment = (node: ts.Node): node is ts.BinaryExpression =>
  ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.EqualsToken;

/** The name of the property that a node declares, reads or gives a value. */
export function keyOf(node: ts.Node): ts.Node | undefined {
  if (ts.isBindingElement(node)) {
    const hasKey = ts.isObjectBindingPattern(node.parent) && !node.dotDotDotToken;
    return hasKey ? (node.propertyName ?? node.name) : undefined;
  }
  const isMember = ts.isClassElement(node) || ts.isTypeElement(node);
  if (isMember || ts.isObjectLiteralElement(node) || ts.isPropertyAccessExpression(node))
    return node.name;
}

export const isShorthand = (node: ts.Node): node is ts.BindingElement =>
  ts.isShorthandPropertyAssignment(node) || (ts.isBindingElement(node) && !node.propertyName);

/** The text of a file, with rules applied from the outside in. The first that fits a node wins. */
export function rewrite(file: ts.SourceFile, ...rules: Rule[]): string {
  const print: Print = (node) => {
    for (const rule of rules) {
      const replacement = rule(node, print);
      if (replacement !== undefined) return replacement;
    }
    let text = '';
    let end = node.getStart();
    ts.forEachChild(node, (child) => {
      text += file.text.slice(end, child.getStart()) + print(child);
      end = child.end;
    });
    return text + file.text.slice(end, node.end);
  };
  return print(file);
}
