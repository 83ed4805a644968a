import { readdirSync } from 'node:fs';

/** Every folder of src/elements but `shared` is a game, named by its tag. */
export const TAGS = readdirSync(new URL('../../src/elements', import.meta.url)).filter((name) =>
  /^[a-z]+-[a-z]+$/.test(name),
);
