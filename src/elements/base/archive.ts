import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Game } from '../../core/game.js';
import { markerOf } from '../../core/saves/achievements.js';
import { firstWeekday } from '../browser/first-weekday.js';
import { findPart } from '../browser/parts.js';
import { calendar } from '../templates/calendar.js';
import type { Dialog } from '../templates/dialog.js';
import type { StatusContext } from './status-context.js';

/** Without `since`, the calendar goes back to this day. */
const EARLIEST_DAY = '1970-01-01';

/** A daily game's calendar: whether it is open, and at which day. */
export class Archive<G extends Game> implements ReactiveController {
  readonly #host: ReactiveControllerHost & Element;
  /** Set while it is open. */
  #cursor?: string;
  #wantsFocus = false;

  constructor(host: ReactiveControllerHost & Element) {
    this.#host = host;
    host.addController(this);
  }

  open(day: string): void {
    this.#wantsFocus = true;
    this.#setCursor(day);
  }

  view({ say, language, library, clock }: StatusContext<G>): Dialog | undefined {
    const { author, state } = library;
    if (!this.#cursor || !author.isDaily) return undefined;
    const [first, last] = [author.since ?? EARLIEST_DAY, author.currentDay(clock)];
    const nearestTo = (day: string): string => [first, day, last].sort()[1];
    const close = (): void => this.#setCursor(undefined);
    const content = calendar({
      say,
      language,
      firstWeekday: firstWeekday(language),
      first,
      last,
      cursor: nearestTo(this.#cursor),
      selected: state.selected.day,
      markOn: markerOf(library.earnings.achievements),
      turnTo: (day) => this.#setCursor(nearestTo(day)),
      moveTo: (day) => this.open(nearestTo(day)),
      choose: (day) => {
        close();
        if (day !== state.selected.day || state.selected.kind === 'link') library.showDay(day);
      },
    });
    return { title: say('archive'), content, close };
  }

  hostUpdated(): void {
    if (!this.#wantsFocus) return;
    this.#wantsFocus = false;
    findPart(this.#host, 'calendar')?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
  }

  #setCursor(day: string | undefined): void {
    this.#cursor = day;
    this.#host.requestUpdate();
  }
}
