import ts from 'typescript';
import { MEMBER_VARIABLE } from './inline-kit.js';
import { isShorthand, keyOf, nodesIn, parse } from './rewrite.js';

interface Statement {
  code: string;
  /** The variable that it declares. */
  name: string;
  /** Those that it declares or uses, its own local ones too. */
  variables: string[];
  isFunction: boolean;
}

const isVariable = (name: ts.Identifier): boolean =>
  name !== keyOf(name.parent) || isShorthand(name.parent);

function read(node: ts.Statement): Statement {
  const variables = nodesIn(node)
    .filter(ts.isIdentifier)
    .filter(isVariable)
    .map(({ text }) => text);
  const value = ts.isVariableStatement(node)
    ? node.declarationList.declarations[0].initializer
    : node;
  return {
    code: node.getText(),
    name: variables[0],
    variables,
    isFunction: ts.isFunctionLike(value),
  };
}

/** The statements that need one of these names, directly or through each other. */
function dependents(statements: Statement[], names: Iterable<string>): Statement[] {
  const needed = new Set(names);
  const isDependent = ({ variables }: Statement): boolean =>
    variables.some((name) => needed.has(name));
  for (let size = 0; size < needed.size;) {
    size = needed.size;
    for (const { name } of statements.filter(isDependent)) needed.add(name);
  }
  return statements.filter(isDependent);
}

const textOf = (statements: Statement[]): string => statements.map(({ code }) => code).join('\n');

/**
 * Finishes what inline-kit.ts began: moves the controllers' members, and all that depends on them,
 * into `createKit`. It takes esbuild's output, where no local name hides a top-level one and each
 * statement declares one name.
 */
export function enclose(bundle: string): string {
  const declared = new Set(bundle.match(/(?<=^DECLARE\.)[\w$]+/gm));
  const text = bundle
    .replace(/^DECLARE\./gm, 'let ')
    .replace(/(Driver\$\w+)\?\.(?=\()/g, (optional, hook) =>
      declared.has(hook) ? hook : optional,
    );
  const all = parse(text).statements.map(read);
  const maker = all.find(({ name }) => name === 'createKit')!;
  const others = all.filter((statement) => statement !== maker);
  const members = new Set(
    all.flatMap(({ variables }) => variables).filter((name) => MEMBER_VARIABLE.test(name)),
  );
  const inside = dependents(others, members);
  const after = dependents(others, [maker.name]);
  const before = others.filter((statement) => ![...inside, ...after].includes(statement));
  // A minifier folds a constant only where it is declared before its uses.
  const isPlain = (one: Statement): boolean =>
    !one.isFunction && one.variables.slice(1).every((name) => !members.has(name));
  const body = [...inside.filter(isPlain), ...inside.filter((one) => !isPlain(one))];
  // The kit's own members, and the optional ones that this game's driver lacks.
  const undeclared = [...members].filter((name) => !declared.has(name));
  const exposed = new Set(text.match(/(?<=this\.kit\.)[\w$]+/g));
  maker.code = maker.code
    .replace('EXPOSED', () => `{${[...exposed].join()}}`)
    .replace('{', () => `{let ${undeclared.join()};${textOf(body)}`);
  return textOf([...before, maker, ...after]);
}
