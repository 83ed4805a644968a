/**
 * How far counts are from being uniform over `kinds` outcomes: chi-square, as a standard normal
 * score by the Wilson-Hilferty approximation. A fair source stays within 3.3 in 999 runs of 1,000.
 */
export function unevenness(outcomes: unknown[], kinds: number): number {
  const counts = new Map<unknown, number>();
  for (const outcome of outcomes) counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  const expected = outcomes.length / kinds;
  let chiSquare = (kinds - counts.size) * expected;
  for (const count of counts.values()) chiSquare += (count - expected) ** 2 / expected;
  const variance = 2 / (9 * (kinds - 1));
  return Math.abs(Math.cbrt(chiSquare / (kinds - 1)) - 1 + variance) / Math.sqrt(variance);
}

export const FAIR = 3.3;
