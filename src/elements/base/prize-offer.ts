import { calendarDay } from '../../core/saves/calendar.js';
import { isSamePrize, type Prize, type WonPrize } from '../../core/saves/prizes.js';
import { fingerprint } from '../../core/session/fingerprint.js';
import type { PrizeCard } from '../templates/prize-panel.js';
import type { AttributeReader } from './attribute-reader.js';
import { safeLink } from './parsers.js';

export interface PrizeOfferOptions {
  attributeReader: AttributeReader;
  winSlot(): Element | undefined;
  /** The day that a win would count for. */
  dayOfPlay(): string;
  /** Whether a router has taken the element to another page. */
  hasLeftPage(): boolean;
}

/** By its words, links and pictures: pages change the rest of their markup from visit to visit. */
function slotFingerprint(slot: Element): string {
  const addresses = [slot, ...slot.querySelectorAll('*')].map(
    (element) =>
      element.getAttribute('href') ??
      element.getAttribute('data-src') ??
      element.getAttribute('src') ??
      element.getAttribute('value'),
  );
  return fingerprint(`${slot.textContent!.replace(/\s+/g, ' ').trim()} ${addresses.join('')}`);
}

/** What the author's page gives for a win, and the cards of the prizes that were won. */
export class PrizeOffer {
  readonly #options: PrizeOfferOptions;
  /** A slot that was won stays the same prize while a script or a translator rewrites it. */
  #wonSlot?: { element: Element; fingerprint: string };

  constructor(options: PrizeOfferOptions) {
    this.#options = options;
  }

  /** All that the author has written, as one text. It is empty where there is no prize. */
  get wording(): string {
    const { attributeReader, winSlot } = this.#options;
    const slot = winSlot();
    const texts = ['win-text', 'win-href', 'win-code'].map((name) => attributeReader.text(name));
    return [...texts, slot && `<${slot.localName}>${slot.innerHTML}`].join('');
  }

  get hasEnded(): boolean {
    const lastDay = this.#options.attributeReader.parsed('win-until', calendarDay);
    return lastDay !== undefined && this.#options.dayOfPlay() > lastDay;
  }

  /** The author's prize, even if its offer has ended. */
  get written(): Prize | undefined {
    const { attributeReader: reader, winSlot } = this.#options;
    const slot = winSlot();
    const href = reader.parsed('win-href', safeLink(reader.text('win-href'))) ?? '';
    if (!this.wording) return undefined;
    const code = reader.text('win-code');
    // A slot takes the place of the text and the link.
    if (slot) return { code, text: '', href: '', label: '', slot: this.#slotFingerprint(slot) };
    return { code, text: reader.text('win-text'), href, label: reader.text('win-label'), slot: '' };
  }

  /** What a win would earn now. */
  get current(): Prize | undefined {
    const { written } = this;
    return this.hasEnded ? undefined : written;
  }

  /** Whether the author has made the game a form's field. */
  get isField(): boolean {
    const { attributeReader: reader } = this.#options;
    return Boolean(reader.switch('required') || reader.text('name'));
  }

  /** Whether a win would earn something now: a prize, or a place in a form. */
  get hasStakes(): boolean {
    return this.current !== undefined || (this.isField && !this.hasEnded);
  }

  /** @param prizes those of the present set-up: a page may fill the same slot for its next game */
  noteWon(prizes: readonly Prize[]): void {
    const element = this.#options.winSlot();
    if (!element) return;
    const slot = this.#slotFingerprint(element);
    const isWon = prizes.some((won) => won.slot === slot);
    this.#wonSlot = isWon ? { element, fingerprint: slot } : undefined;
  }

  /** Each prize once. A slot that the page no longer has leaves only its code, if it had one. */
  cardsOf(prizes: readonly WonPrize[]): PrizeCard[] {
    const { written } = this;
    const distinct = prizes.filter(
      (won, at) => prizes.findIndex((other) => isSamePrize(other, won)) === at,
    );
    const withSlot = distinct.find(({ slot }) => slot && slot === written?.slot);
    const cards = distinct.map((won) => ({
      text: won.text,
      code: won.code,
      href: won.href && safeLink(won.href).parse(won.href),
      label: written && isSamePrize(written, won) ? written.label : won.label,
      slot: won === withSlot ? this.#options.winSlot() : undefined,
      day: won.day,
    }));
    return cards.filter(({ text, code, href, slot }) => text || code || href || slot);
  }

  #slotFingerprint(slot: Element): string {
    const won = this.#wonSlot;
    if (won?.element === slot && !this.#options.hasLeftPage()) return won.fingerprint;
    this.#wonSlot = undefined;
    return slotFingerprint(slot);
  }
}
