import type { ReactiveControllerHost } from 'lit';
import { GameError } from '../../core/errors.js';
import type { CommonKey } from '../../i18n/catalogs.js';
import type { Catalog, Say } from '../../i18n/translate.js';
import { outgoingLink, shareLink } from '../browser/share.js';
import { Announcer } from '../controllers/announcer.js';
import { COPIED_MILLISECONDS } from '../controllers/copy-controller.js';
import { LanguageController } from '../controllers/language-controller.js';
import { NoticeController } from '../controllers/notice-controller.js';
import type { WarningController } from '../controllers/warning-controller.js';

/** All that a game tells its reader in words: on the screen, to a screen reader, and by sharing. */
export class Messenger<Key extends string> {
  readonly language: LanguageController<Key | CommonKey>;
  readonly announcer: Announcer;
  readonly notices: NoticeController;
  readonly say: Say<Key | CommonKey>;
  readonly #host: Element;
  readonly #warnings: WarningController;

  constructor(
    host: ReactiveControllerHost & Element,
    catalog: Catalog<Key | CommonKey>,
    warnings: WarningController,
  ) {
    this.language = new LanguageController(host, catalog);
    this.announcer = new Announcer(host);
    this.notices = new NoticeController(host);
    this.say = this.language.say;
    this.#host = host;
    this.#warnings = warnings;
  }

  /** Tells a screen reader. */
  announce(phrase?: () => string): void {
    this.announcer.announce(phrase);
  }

  /** Tells the reader and the page of a fault; and the console, if it lies in an attribute. */
  complain(key: Key | CommonKey, error: Error, attribute?: string): void {
    const text = (): string => this.say(key, { cause: this.language.explain(error) });
    this.notices.show({ text, topic: key });
    if (!attribute) return this.#warnings.dispatch(error);
    this.#warnings.warn(new GameError('invalidPicture', { attribute, cause: error.message }));
    this.#warnings.flush();
  }

  /** Resolves to false if the reader closes the share sheet. */
  async sendLink(text: string, link: string): Promise<boolean> {
    const url = outgoingLink(this.#host, link);
    const outcome = await shareLink(text, url);
    if (outcome === 'copied') {
      this.notices.show({ text: () => this.say('copied'), milliseconds: COPIED_MILLISECONDS });
    } else if (outcome === 'unsent') {
      this.notices.show({ text: () => `${text} ${url}` });
    }
    return outcome !== 'cancelled';
  }
}
