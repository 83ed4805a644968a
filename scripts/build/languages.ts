import { readdirSync } from 'node:fs';

export const PACKS = new URL('../../src/i18n/packs/', import.meta.url);

/** The tag of each language that has a pack. */
export const PACK_LANGUAGES = readdirSync(PACKS)
  .filter((file) => file.endsWith('.ts'))
  .map((file) => file.replace('.ts', ''));
