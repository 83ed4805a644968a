/** Throws, where an expression is wanted. */
export function fail(message: string): never {
  throw new Error(message);
}
