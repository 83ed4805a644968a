// The records of saved state keep their entries in the order in which they were last written.

export function withRecent<T>(record: Record<string, T>, key: string, value: T): Record<string, T> {
  const others = Object.entries(record).filter(([other]) => other !== key);
  return Object.fromEntries([...others, [key, value]]);
}

export const mostRecent = <T>(record: Record<string, T>, count: number): Record<string, T> =>
  Object.fromEntries(Object.entries(record).slice(-count));
