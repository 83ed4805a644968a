import type { Settings } from '../settings.js';
import { checksum } from './record.js';

/** A short name for a text. It begins with a letter, so that as a key it keeps its order. */
export const fingerprint = (text: string): string => `f${checksum(text)}${checksum(`${text}.`)}`;

/** The same for the same settings, in whatever order a release lists them. */
export const settingsFingerprint = (settings: Settings): string =>
  fingerprint(JSON.stringify(settings, Object.keys(settings).sort()));
