// The script of one language pack. The build makes one for each file of src/i18n/packs.
import { addLanguagePack } from '../elements/browser/language-packs.js';
import type { LanguagePack } from '../i18n/language-pack.js';

declare const LANGUAGE: string;
declare const PACK: LanguagePack;

addLanguagePack(LANGUAGE, PACK);
