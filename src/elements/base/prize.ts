import type { Say } from '../../i18n/translate.js';
import type { Prize } from '../templates/prize-panel.js';
import type { AttributeReader } from './attribute-reader.js';
import { safeLink } from './parsers.js';

/** All that the author gives for a win, as one text. It is empty where there is no prize. */
export function prizeWording(given: AttributeReader, winSlot?: Element): string {
  const slotted = winSlot && `<${winSlot.localName}>${winSlot.innerHTML}`;
  return [given.text('win-text'), given.text('win-href'), given.text('win-code'), slotted].join('');
}

export function prizeOf(
  given: AttributeReader,
  winSlot: Element | undefined,
  say: Say<'prize'>,
): Prize | undefined {
  if (!prizeWording(given, winSlot)) return undefined;
  const text = given.text('win-text');
  const href = given.parsed('win-href', safeLink(given.text('win-href')));
  const label = given.text('win-label') || say('prize');
  const code = given.text('win-code');
  const spoken = `${winSlot?.textContent ?? text} ${code}`;
  return { text, code, spoken, link: href ? { href, label } : undefined };
}
