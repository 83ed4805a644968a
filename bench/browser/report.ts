export function median(values: number[]): number {
  const sorted = values.toSorted((one, other) => one - other);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export const verdict = (holds: boolean): string => (holds ? 'ok' : 'OVER');

/** The first row is the heading. The first column is set left, the others right. */
export function printTable(rows: (string | number)[][]): void {
  const cells = rows.map((row) => row.map(String));
  const widthOf = (column: number) => Math.max(...cells.map((row) => row[column]?.length ?? 0));
  for (const row of cells) {
    const padded = row.map((cell, column) => cell[column ? 'padStart' : 'padEnd'](widthOf(column)));
    console.log(padded.join('  ').trimEnd());
  }
}

/** Runs each case once a round, so that a busy spell of the machine falls on all alike. */
export async function interleave<Case, Sample>(
  cases: Case[],
  measure: (subject: Case) => Promise<Sample>,
): Promise<Map<Case, Sample[]>> {
  const rounds = Number(process.env.PARLOR_ROUNDS ?? 5);
  const samples = new Map(cases.map((subject) => [subject, [] as Sample[]]));
  for (let round = 0; round < rounds; round++) {
    for (const subject of cases) samples.get(subject)!.push(await measure(subject));
  }
  return samples;
}
