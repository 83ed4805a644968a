// Plays our gomoku opponent over the Gomocup protocol, on standard input and output.
// At the end it prints its CPU time a move on standard error.
// Usage: tsx bench/pbrain.ts [--level 5] [--nodes N] [--seed TEXT]
import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';
import { reader, wholeNumber } from '../src/core/settings.js';
import { createBrain } from './gomoku/brain.js';
import { mean } from './gomoku/score.js';
import { cpuMs, quantile } from './gomoku/timing.js';

const { values } = parseArgs({
  options: { level: { type: 'string' }, nodes: { type: 'string' }, seed: { type: 'string' } },
});
const read = reader(values);
const answer = createBrain({
  level: read('level', wholeNumber(1, 5)) ?? 5,
  nodes: read('nodes', wholeNumber(1, 1e9)),
  seed: values.seed ?? '',
});

const moveTimes: number[] = [];
for await (const line of createInterface({ input: process.stdin })) {
  if (/^\s*END\s*$/i.test(line)) break;
  const start = cpuMs();
  const reply = answer(line);
  if (reply && /^\d/.test(reply)) moveTimes.push(cpuMs() - start);
  if (reply) console.log(reply);
}
process.stdin.destroy();
if (moveTimes.length) {
  const [usual, longest] = [mean(moveTimes), quantile(moveTimes, 1)].map(Math.round);
  console.error(`Parlor: ${usual} ms of CPU time a move, and ${longest} ms at most`);
}
