// Lit chooses its features as it runs, so a bundler cannot shake out those that no template uses.
// Told which of its conditions always come out the same here, the minifier can.
import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { LIT_ARGUMENTS, LIT_WITHOUT } from './lit-constants.js';
import { isAssignment, isShorthand, keyOf, parse, rewrite, type Rule } from './rewrite.js';

/** Lit's readable build. Its production build differs only by some flags, and by its names. */
export const LIT_SOURCE = 'node_modules/lit-html/development/lit-html.js';

/** The members that Lit keeps to itself, though their names do not begin with `_`. */
const INTERNAL = /^(parts|el|strings|values|ctor|index|type|name|element|options|setConnected)$/;

const isTarget = (node: ts.Node): boolean =>
  node ===
  (isAssignment(node.parent) ? node.parent.left : (node.parent as ts.NamedDeclaration).name);

function withConstants(source: string): string {
  const constants: Record<string, string> = Object.assign({}, ...Object.values(LIT_WITHOUT));
  const unmatched = new Set(Object.keys(constants));
  const text = rewrite(parse(source), (node) => {
    const code = node.getText().replace(/\s+/g, ' ');
    if (!Object.hasOwn(constants, code) || isTarget(node)) return;
    unmatched.delete(code);
    return constants[code];
  });
  if (unmatched.size) throw Error(`Lit no longer has: ${[...unmatched].join('; ')}`);
  return text;
}

/** Only directives and polyfills use the getters, `wrap`, and what the subclasses' constructors set. */
const withoutHooks: Rule = (node, print) => {
  const isSubclass =
    ts.isClassLike(node.parent ?? node) && (node.parent as ts.ClassDeclaration).heritageClauses;
  if (ts.isGetAccessor(node) || (ts.isConstructorDeclaration(node) && isSubclass)) return '';
  if (!ts.isCallExpression(node) && !ts.isNewExpression(node)) return;
  const callee = node.expression.getText();
  if (callee === 'wrap') return print(node.arguments![0]);
  if (!Object.hasOwn(LIT_ARGUMENTS, callee)) return;
  const used = node.arguments!.slice(0, LIT_ARGUMENTS[callee]).map(print);
  return `${ts.isNewExpression(node) ? 'new ' : ''}${callee}(${used.join()})`;
};

/** Gives every internal member a plain name that begins with `_`, which the minifier shortens. */
const markInternals: Rule = (node, print) => {
  const { parent } = node;
  if (ts.isComputedPropertyName(node)) return node.getText().slice(2, -2);
  if (ts.isElementAccessExpression(node) && node.argumentExpression.getText().startsWith("'_"))
    return `${print(node.expression)}.${node.argumentExpression.getText().slice(1, -1)}`;
  if (!ts.isIdentifier(node) || !INTERNAL.test(node.text) || node !== keyOf(parent)) return;
  return isShorthand(parent) ? `_$$${node.text}: ${node.text}` : `_$$${node.text}`;
};

/** Lit's templating, ready for a minifier to drop what the games do not use. */
export const trimmedLit = (lit = readFileSync(LIT_SOURCE, 'utf8')): string =>
  [withoutHooks, markInternals].reduce(
    (source, rule) => rewrite(parse(source), rule),
    withConstants(lit),
  );
