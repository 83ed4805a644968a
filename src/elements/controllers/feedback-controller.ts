import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Game } from '../../core/game.js';
import type { Change } from '../../core/session/events.js';
import type { Session } from '../../core/session/session.js';
import { celebrate, nudge } from '../browser/effects.js';
import { findPart } from '../browser/parts.js';

export interface FeedbackOptions<G extends Game> {
  session: Session<G>;
  mayAnimate(): boolean;
  /** Whether the whole frame can be on the screen at once. */
  fitsScreen(): boolean;
}

/** Shakes on a refusal, throws confetti on a win, and shows the whole game as it starts or ends. */
export class FeedbackController<G extends Game> implements ReactiveController {
  readonly #host: ReactiveControllerHost & Element;
  readonly #options: FeedbackOptions<G>;
  /** The button under the last press, if there was one. */
  #pressed: Element | null = null;
  /** Set from a start or an end until it has been rendered. */
  #wantsReveal = false;

  constructor(host: ReactiveControllerHost & Element, options: FeedbackOptions<G>) {
    this.#host = host;
    this.#options = options;
    options.session.subscribe((change) => this.#follow(change));
    host.addController(this);
  }

  hostConnected(): void {
    for (const type of ['pointerdown', 'keydown', 'click']) {
      this.#host.shadowRoot!.addEventListener(type, this.#onInput, { capture: true });
    }
  }

  hostUpdated(): void {
    if (!this.#wantsReveal) return;
    this.#wantsReveal = false;
    const frame = findPart(this.#host, 'frame')!;
    const { top, bottom } = frame.getBoundingClientRect();
    // A reader who has scrolled away is not fetched back. A slow scroll would outlast the tap guard.
    const isInSight = bottom > 0 && top < innerHeight;
    if (isInSight) frame.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  }

  readonly #onInput = ({ type, target }: Event): void => {
    this.#pressed = (target as Element).closest('button');
    if (type === 'click' && this.#pressed?.matches('[aria-disabled=true]')) {
      this.#options.session.refuse();
    }
  };

  #follow(change: Change): void {
    const { session, mayAnimate, fitsScreen } = this.#options;
    if (change.type === 'refuse')
      nudge(this.#pressed ?? findPart(this.#host, 'prompt'), mayAnimate());
    const mayEnd = change.type === 'move' || change.type === 'ruling';
    const hasEnded = mayEnd && session.status === 'over';
    const stage = hasEnded && session.result === 'win' && findPart(this.#host, 'stage');
    if (stage && mayAnimate()) void celebrate(stage);
    // Other moves never scroll, as the finger is already on its way to the next.
    if (!hasEnded && change.type !== 'start') return;
    this.#wantsReveal = this.#host.shadowRoot!.activeElement !== null && fitsScreen();
  }
}
