// The records of saved state keep their entries in the order in which they were last written.

export function setRecent<T>(record: Record<string, T>, key: string, value: T): void {
  delete record[key];
  record[key] = value;
}

/** Removes all but the `most` recent entries, and returns what it removed. */
export function dropOldest<T>(record: Record<string, T>, most: number): T[] {
  const oldest = Object.entries(record).slice(0, -most);
  for (const [key] of oldest) delete record[key];
  return oldest.map(([, value]) => value);
}
