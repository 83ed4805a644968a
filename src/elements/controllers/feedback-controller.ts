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

/**
 * Visual feedback: shakes on a refusal, throws confetti on a win and scrolls the result into view.
 */
export class FeedbackController<G extends Game> implements ReactiveController {
  readonly #host: ReactiveControllerHost & Element;
  readonly #options: FeedbackOptions<G>;
  /** The button under the last press, if there was one. */
  #pressed: Element | null = null;
  /** The frame's height before a change that may make it taller. */
  #heightBefore?: number;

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
    if (this.#heightBefore === undefined) return;
    const frame = findPart(this.#host, 'frame')!;
    if (frame.offsetHeight > this.#heightBefore) frame.scrollIntoView({ block: 'nearest' });
    this.#heightBefore = undefined;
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
    // The frame may grow at the start and the end. Scroll only if the game has the focus.
    const mayGrow = hasEnded || change.type === 'start';
    if (mayGrow && this.#host.shadowRoot!.activeElement && fitsScreen()) {
      this.#heightBefore = findPart(this.#host, 'frame')!.offsetHeight;
    }
  }
}
