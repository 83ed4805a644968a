// Plays our gomoku opponent over the Gomocup protocol, on standard input and output.
// Usage: tsx bench/pbrain.ts [--level 5] [--nodes N] [--seed TEXT]
import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';
import { reader, wholeNumber } from '../src/core/settings.js';
import { createBrain } from './gomoku/brain.js';

const { values } = parseArgs({
  options: { level: { type: 'string' }, nodes: { type: 'string' }, seed: { type: 'string' } },
});
const read = reader(values);
const answer = createBrain({
  level: read('level', wholeNumber(1, 5)) ?? 5,
  nodes: read('nodes', wholeNumber(1, 1e9)),
  seed: values.seed ?? '',
});

for await (const line of createInterface({ input: process.stdin })) {
  if (/^\s*END\s*$/i.test(line)) break;
  const reply = answer(line);
  if (reply) console.log(reply);
}
process.stdin.destroy();
