import type { ReactiveControllerHost } from 'lit';
import type { Game } from '../../core/game.js';
import { addAchievements, NO_ACHIEVEMENTS, statsOf } from '../../core/saves/achievements.js';
import { addsAnything, type Transfer } from '../../core/saves/transfer.js';
import { readTransfer, type TransferFault, writeTransfer } from '../../core/saves/transfer-text.js';
import { writeParameter } from '../browser/links.js';
import type { Dialog } from '../templates/dialog.js';
import { html } from '../templates/html.js';
import type { Remark } from '../templates/remarks.js';
import { statsFigures } from '../templates/stats-panel.js';
import type { StatusContext } from './status-context.js';

const PROGRESS_PARAMETER = 'progress';

const FAULT_KEYS = { damaged: 'transferDamaged', 'too-long': 'transferTooLong' } as const;

/** The address that takes the reader's progress to another device. */
export function progressUrl<G extends Game>(
  context: StatusContext<G>,
  href: string,
  place: string,
): string {
  const text = writeTransfer(context.library.exportProgress(), context.session.profile.Rules.tag);
  return writeParameter(href, place, PROGRESS_PARAMETER, text);
}

interface Received {
  text: string;
  transfer: Transfer | TransferFault;
  /** The reader has added it, or closed the dialog. */
  isAnswered?: boolean;
  /** The reader has played since it was added, so there is no more to say of it. */
  hasPlayedSince?: boolean;
}

/** The progress from another device that the page's address holds, and the question about it. */
export class ProgressLink<G extends Game> {
  readonly #host: ReactiveControllerHost;
  #received?: Received;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  view(context: StatusContext<G>): { dialog?: Dialog; remark?: Remark } {
    const { say, library } = context;
    const received = this.#receive(context);
    if (!received) return {};
    const { transfer, isAnswered } = received;
    if (typeof transfer !== 'string' && !addsAnything(library.earnings.achievements, transfer)) {
      received.hasPlayedSince ||= library.state.origin === 'played';
      const isTold = !received.hasPlayedSince && !library.hasFailedToStore;
      return isTold ? { remark: { text: say('transferAdded') } } : {};
    }
    if (isAnswered) return {};
    const close = (): void => {
      received.isAnswered = true;
      this.#host.requestUpdate();
    };
    const content =
      typeof transfer === 'string'
        ? html`<p class="dialog-text" role="alert">${say(FAULT_KEYS[transfer])}</p>`
        : this.#question(context, transfer, close);
    return { dialog: { title: say('transfer'), content, close } };
  }

  #receive({ library, session, parameter, showsControl }: StatusContext<G>): Received | undefined {
    const text = parameter(PROGRESS_PARAMETER);
    if (text === null || !library.isStoreOpen || !showsControl('transfer')) return undefined;
    if (text !== this.#received?.text) {
      this.#received = { text, transfer: readTransfer(text, session.profile.Rules.tag) };
    }
    return this.#received;
  }

  #question(context: StatusContext<G>, transfer: Transfer, close: () => void): unknown {
    const { say, library, clock } = context;
    const stats = statsOf(addAchievements(NO_ACHIEVEMENTS, transfer), clock);
    const add = (): void => {
      library.importProgress(transfer);
      close();
    };
    return html`<p class="dialog-text">${say('transferAsk')}</p>
      ${statsFigures(say, stats, library.author.isDaily)}
      <button part="action" @click=${add}>${say('transferAdd')}</button>`;
  }
}
