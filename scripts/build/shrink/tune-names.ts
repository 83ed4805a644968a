// A minifier hands out names in turn, so like code gets unlike names, and each difference ends one
// of gzip's matches. This tries other names at random and keeps those that make the code more alike.
import { createRandom } from '../../../src/core/random.js';
import { type Edit, GzipModel } from './gzip-model.js';
import { type Variable, variablesOf } from './variables.js';

const ROUNDS = 10;
/** Twice as many would save some 40 bytes more, in twice the time. */
const TRIES_PER_ROUND = 16_000;
/** The bits that a change may typically cost at first. It falls to 0, as in simulated annealing. */
const HEAT = 4;
/** Larger changes are slow to judge, and seldom gain. */
const MOST_VARIABLES = 5;
const MOST_EDITS = 30;

const KEYWORD = /^(do|if|in|of)$/;

/** The variables that must swap the two names along with this one, so that none hides another. */
function chainOf(variable: Variable, name: string): Variable[] | undefined {
  const chain = new Set([variable]);
  for (const { rivals, isFixed } of chain) {
    if (isFixed || chain.size > MOST_VARIABLES) return;
    for (const rival of rivals)
      if (rival.name === variable.name || rival.name === name) chain.add(rival);
  }
  return [...chain];
}

const bindingsOf = (variables: Variable[]): string =>
  variables.map(({ places }) => places).join(';');

/** The same ASCII script, with names of the same lengths that compress better. */
export function tuneNames(script: string): string {
  const model = new GzipModel(Buffer.from(script));
  const variables = variablesOf(script);
  const tunable = variables.filter(({ name, isFixed }) => !isFixed && name.length <= 2);
  const random = createRandom('');
  const pick = <T>(items: ArrayLike<T>): T => items[random(items.length)];
  const letters = tunable.map(({ name }) => name[0]).join('');

  function attempt(variable: Variable, tolerance: number): void {
    const old = variable.name;
    const keptAt = old.length > 1 && random(2) ? random(2) : -1;
    const name = old.replace(/./g, (letter, at) => (at === keptAt ? letter : pick(letters)));
    const chain = name !== old && !KEYWORD.test(name) && chainOf(variable, name);
    if (!chain) return;
    const swapped = (one: Variable): string => (one.name === old ? name : old);
    const count = chain.reduce((sum, { places }) => sum + places.length * name.length, 0);
    if (count > MOST_EDITS) return;
    const edits: Edit[] = [];
    for (const one of chain)
      for (const at of one.places)
        for (let offset = 0; offset < name.length; offset++)
          edits.push([at + offset, swapped(one).charCodeAt(offset)]);
    if (model.attempt(edits, tolerance)) for (const one of chain) one.name = swapped(one);
  }

  for (let round = ROUNDS - 1; round >= 0; round--) {
    const heat = (HEAT * round) / ROUNDS;
    for (let tries = TRIES_PER_ROUND; tries; tries--)
      attempt(pick(tunable), heat * Math.log(1000 / (1 + random(1000))));
    model.refresh();
  }
  const tuned = Buffer.from(model.bytes).toString();
  if (bindingsOf(variablesOf(tuned)) !== bindingsOf(variables))
    throw Error('A new name hides another variable');
  return tuned;
}
