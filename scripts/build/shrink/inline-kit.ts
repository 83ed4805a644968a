// An element has one of each controller, so their members can be plain variables of one closure:
// `this.#kit.table.restart()` becomes `Table$restart()`. A minifier can then shorten, inline or
// drop each. This file renames; enclose.ts builds the closure once the modules are joined.
import ts from 'typescript';
import { isAssignment, type Print, type Rule } from './rewrite.js';

type Member = ts.ClassElement & { name: ts.Node };

/** `Kit`, `Driver`, or the name of a class that is given the kit. All drivers go by one name. */
function controllerName(node?: ts.Node): string | undefined {
  if (node && ts.isInterfaceDeclaration(node)) return /^(Kit|Driver)$/.exec(node.name.text)?.[0];
  if (!node || !ts.isClassDeclaration(node)) return;
  const [first] = node.members.find(ts.isConstructorDeclaration)?.parameters ?? [];
  if (first?.type?.getText().startsWith('Kit<')) return node.name!.text.replace(/.+(?=Driver)/, '');
}

const variableFor = ({ parent, name }: Member): string =>
  `${controllerName(parent)}$${name.getText().replace('#', '$')}`;

/** Matches the names that `variableFor` gives. */
export const MEMBER_VARIABLE = /^[A-Z]\w*\$/;

const isConstant = (member: Member): boolean =>
  controllerName(member.parent) === 'Kit' ||
  ts.isMethodDeclaration(member) ||
  !!(ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Readonly);

function refuse(node: ts.Node, reason: string): never {
  throw Error(`${node.getSourceFile().fileName}: \`${node.parent.getText()}\` ${reason}`);
}

/** Leaves no controller in a file. */
export function inlineKit(checker: ts.TypeChecker): Rule {
  const controllerOf = (type?: ts.Type): string | undefined =>
    type && controllerName((type.getConstraint() ?? type).symbol?.declarations?.[0]);
  const isControllerType = (type?: ts.Type): boolean =>
    !!(controllerOf(type) ?? controllerOf(type?.getConstructSignatures()[0]?.getReturnType()));
  /** Whether this is a controller or its class, which no longer have a value. */
  const isGone = (node: ts.Node): boolean =>
    isControllerType(
      checker.getTypeAtLocation(
        ts.isParameter(node) || ts.isVariableDeclaration(node) ? node.name : node,
      ),
    );
  const memberOf = (owner: ts.Node, name: ts.Node): Member | undefined => {
    const access = ts.isPropertyAccessExpression(owner);
    const symbol = access
      ? checker.getSymbolAtLocation(name)
      : checker.getTypeAtLocation(owner).getProperty(name.getText());
    const member = symbol?.declarations?.[0];
    return controllerName(member?.parent) ? (member as Member) : undefined;
  };
  const valueOf = (member: Member): string =>
    variableFor(member) + (ts.isGetAccessor(member) ? '()' : '');
  const boundMember = ({ parent, propertyName, name }: ts.BindingElement): Member | undefined =>
    ts.isObjectBindingPattern(parent) ? memberOf(parent, propertyName ?? name) : undefined;

  /** What is left of `{ a, b } = controller`. A constant needs no copy: see `alias`. */
  const unpack = (name: ts.BindingName): string =>
    (ts.isObjectBindingPattern(name) ? name.elements : [])
      .filter((element) => !isGone(element) && !isConstant(boundMember(element)!))
      .map((element) => `const ${element.name.getText()} = ${valueOf(boundMember(element)!)};`)
      .join('');

  function alias(name: ts.Identifier): string | undefined {
    const isShorthand = ts.isShorthandPropertyAssignment(name.parent);
    const source = (
      isShorthand
        ? checker.getShorthandAssignmentValueSymbol(name.parent)
        : checker.getSymbolAtLocation(name)
    )?.valueDeclaration;
    const member = source && ts.isBindingElement(source) && boundMember(source);
    if (member && isConstant(member)) return variableFor(member);
  }

  function access(node: ts.PropertyAccessExpression, member: Member): string {
    let holder: ts.Expression = node.expression;
    while (ts.isPropertyAccessExpression(holder) && isGone(holder.expression))
      holder = holder.expression;
    if (holder.getText() !== 'this.kit') return valueOf(member);
    // The element's class lies outside the closure, and gets what it uses from `createKit`.
    return isConstant(member) || ts.isGetAccessor(member)
      ? `this.kit.${valueOf(member)}`
      : refuse(node, 'reads a field that changes: use a getter');
  }

  function argumentsOf(call: ts.CallExpression | ts.NewExpression, print: Print): string {
    const kept = call.arguments!.filter(
      (value) => !isGone(value) || !isControllerType(checker.getContextualType(value)),
    );
    return `(${kept.map(print).join()})`;
  }

  /** A function's parameters and its body. */
  function partsOf({ parameters, body }: ts.FunctionLikeDeclaration, print: Print): string[] {
    const copies = parameters.filter(isGone).map(({ name }) => unpack(name));
    const statements = ts.isBlock(body!) ? print(body).slice(1, -1) : `return ${print(body!)}`;
    const kept = parameters.filter((parameter) => !isGone(parameter));
    return [`(${kept.map(print).join()})`, `{${copies.join('')}${statements}}`];
  }

  function arrowFor(node: ts.FunctionLikeDeclaration, print: Print): string {
    const isAsync = ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Async;
    return (isAsync ? 'async' : '') + partsOf(node, print).join('=>');
  }

  function declare(member: ts.ClassElement, print: Print): string {
    if (ts.isConstructorDeclaration(member))
      return `DECLARE.${controllerName(member.parent)}$new = ${arrowFor(member, print)};`;
    if (isGone(member)) return '';
    const value = ts.isPropertyDeclaration(member)
      ? member.initializer && print(member.initializer)
      : arrowFor(member as ts.MethodDeclaration, print);
    return `DECLARE.${variableFor(member as Member)} = ${value};`;
  }

  return (node, print) => {
    const isWithoutValues =
      ts.isImportDeclaration(node) ||
      ts.isInterfaceDeclaration(node) ||
      ts.isTypeParameterDeclaration(node);
    if (isWithoutValues || (ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node)))
      return node.getText();
    if (ts.isClassDeclaration(node) && controllerName(node)) {
      const members = node.members.map((member) => declare(member, print));
      return `export let ${node.name!.text};${members.join('\n')}`;
    }
    if (ts.isFunctionLike(node) && 'body' in node && node.parameters.some(isGone)) {
      if (ts.isArrowFunction(node)) return arrowFor(node, print);
      const head = node.getSourceFile().text.slice(node.getStart(), node.parameters.pos - 1);
      return head + partsOf(node, print).join('');
    }
    if (ts.isVariableStatement(node) && node.declarationList.declarations.some(isGone))
      return node.declarationList.declarations.map(({ name }) => unpack(name)).join('');
    if (ts.isNewExpression(node) && isGone(node))
      return `${controllerOf(checker.getTypeAtLocation(node))}$new${argumentsOf(node, print)}`;
    if (ts.isCallExpression(node) && node.arguments.some(isGone))
      return (
        print(node.expression) + (node.questionDotToken ? '?.' : '') + argumentsOf(node, print)
      );
    if (isAssignment(node) && isGone(node)) {
      if (node.left.getText() === 'this.kit') return `this.kit = ${print(node.right)}`;
      return ts.isNewExpression(node.right) ? print(node.right) : '';
    }
    if (ts.isReturnStatement(node) && node.getText() === 'return kit;') return 'return EXPOSED;';
    if (ts.isPropertyDeclaration(node) && isGone(node)) return '';
    if (ts.isConstructorDeclaration(node) && print(node.body!).replace(/\s/g, '') === '{super();}')
      return '';
    if (ts.isExpression(node) && isGone(node))
      refuse(node, 'uses a controller as a value: only pass it on, or use its members');
    const member = ts.isPropertyAccessExpression(node) && memberOf(node, node.name);
    if (member) return access(node, member);
    if (ts.isIdentifier(node)) return alias(node);
  };
}
