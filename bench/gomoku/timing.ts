import type { Search } from '../../src/core/search.js';

/** The process's CPU time, which waiting for a processor does not stretch. */
export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export interface Timed<T> {
  value: T;
  ms: number;
  slices: number[];
}

/** Runs one search. Each slice is timed by both clocks, as either alone can only overstate it. */
export function timed<T>(search: Search<T>): Timed<T> {
  const slices = [];
  const start = cpuMs();
  for (let cpu = start; ;) {
    const wall = performance.now();
    const step = search.next();
    const elapsed = performance.now() - wall;
    const before = cpu;
    cpu = cpuMs();
    slices.push(Math.min(elapsed, cpu - before));
    if (step.done) return { value: step.value, ms: cpu - start, slices };
  }
}

export function quantile(values: number[], share: number): number {
  const sorted = Float64Array.from(values).sort();
  return sorted[Math.round(share * (sorted.length - 1))];
}

/** The longest slice is mostly a pause of the compiler, the collector or the machine. */
export function describeSlices(runs: Timed<unknown>[]): string {
  const slices = runs.flatMap((run) => run.slices);
  const at = (share: number): string => quantile(slices, share).toFixed(2);
  return `slices ${at(0.5)} ms median, ${at(0.99)} ms 99th percentile, ${at(1)} ms longest`;
}
