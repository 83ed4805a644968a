import { parse } from 'acorn';
import { analyze } from 'eslint-scope';

type Scope = ReturnType<typeof analyze>['scopes'][number];

export interface Variable {
  name: string;
  /** Where in the script its name stands. */
  places: number[];
  /** Those that it would hide, or be hidden by, if they had one name. */
  rivals: Set<Variable>;
  /** It must keep its name: it is a global, or also a property, as in `{ x }`. */
  isFixed: boolean;
}

const startOf = ({ range }: { range?: number[] }): number => range![0];

function shorthandsIn(node: unknown): number[] {
  if (!node || typeof node !== 'object') return [];
  const own = 'shorthand' in node && node.shorthand ? [startOf(node as object)] : [];
  return [...own, ...Object.values(node).flatMap(shorthandsIn)];
}

/** The variables of a strict script that has no `eval`. Throws if the script is not valid. */
export function variablesOf(script: string): Variable[] {
  const tree = parse(script, { ecmaVersion: 2022, ranges: true });
  const { scopes } = analyze(tree as never, { ecmaVersion: 2022 });
  const shorthands = new Set(shorthandsIn(tree));
  // By the place of the declaration, as a class's name is declared in two scopes at once.
  const variables = new Map<number | string, Variable>();
  function note(key: number | string, name: string, places: number[]): Variable {
    const variable = variables.get(key) ?? { name, places: [], rivals: new Set(), isFixed: false };
    variable.places = [...new Set([...variable.places, ...places])].sort((a, b) => a - b);
    variable.isFixed ||= key === name || places.some((at) => shorthands.has(at));
    variables.set(key, variable);
    return variable;
  }

  function visit(scope: Scope, outer: Variable[]): void {
    const own = scope.variables
      .filter(({ identifiers }) => identifiers.length)
      .map(({ name, identifiers, references }) => {
        const places = [...identifiers, ...references.map(({ identifier }) => identifier)];
        return note(startOf(identifiers[0]), name, places.map(startOf));
      });
    const [start, end] = scope.block.range!;
    const reaching = outer.filter(({ places }) => places.some((at) => at >= start && at < end));
    // A `let` may not repeat the name of the caught error, even if that is unused.
    const caught = scope.upper?.type === 'catch' ? outer : [];
    for (const variable of own) {
      for (const other of [...own, ...reaching, ...caught].filter((one) => one !== variable)) {
        variable.rivals.add(other);
        other.rivals.add(variable);
      }
    }
    for (const inner of scope.childScopes) visit(inner, [...own, ...reaching]);
  }

  const [top] = scopes;
  const free = top.through.filter(({ identifier }) => !top.set.has(identifier.name));
  const globals = free.map(({ identifier }) =>
    note(identifier.name, identifier.name, [startOf(identifier)]),
  );
  visit(top, [...new Set(globals)]);
  return [...variables.values()];
}
