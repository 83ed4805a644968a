/** The standard normal quantile for a 95% interval. */
const Z = 1.96;

export const mean = (values: number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/**
 * The Wilson 95% interval of the mean of results that are 1, 0.5 or 0. It takes games as
 * independent and ignores that draws narrow it.
 */
export function interval(results: number[]): { low: number; high: number } {
  const games = results.length;
  const share = mean(results);
  const centre = share * games + Z ** 2 / 2;
  const spread = Z * Math.sqrt(games * share * (1 - share) + Z ** 2 / 4);
  return { low: (centre - spread) / (games + Z ** 2), high: (centre + spread) / (games + Z ** 2) };
}

/** Such as `+30 =2 -16, 64.6% (95% interval 50.4% to 76.6%)`. */
export function describeScore(results: number[]): string {
  const count = (kind: number): number => results.filter((result) => result === kind).length;
  const percent = (part: number): string => `${(100 * part).toFixed(1)}%`;
  const { low, high } = interval(results);
  const tally = `+${count(1)} =${count(0.5)} -${count(0)}`;
  return `${tally}, ${percent(mean(results))} (95% interval ${percent(low)} to ${percent(high)})`;
}
