import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Game } from '../../core/game.js';
import type { Change, MoveFacts } from '../../core/session/events.js';
import type { Session } from '../../core/session/session.js';
import { playSound, type SoundName, vibrate, wakeAudio } from '../browser/sounds.js';

/** A row of tiles that slides together makes one sound. */
const LEAST_GAP_MILLISECONDS = 40;
const GESTURES = ['keydown', 'pointerup', 'click'];

export interface SoundOptions<G extends Game> {
  session: Session<G>;
  isOn(): boolean;
}

/** Gives a session its sounds, from the reader's first gesture in the game. */
export class SoundController<G extends Game> implements ReactiveController {
  readonly #host: ReactiveControllerHost & Element;
  readonly #options: SoundOptions<G>;
  #lastGesture?: 'touch' | 'other';
  #last?: { name: SoundName; at: number };
  #score = 0;

  constructor(host: ReactiveControllerHost & Element, options: SoundOptions<G>) {
    this.#host = host;
    this.#options = options;
    options.session.subscribe((change) => this.#follow(change));
    host.addController(this);
  }

  hostConnected(): void {
    for (const type of GESTURES) {
      this.#host.shadowRoot!.addEventListener(type, this.#onGesture, { capture: true });
    }
  }

  play(name: SoundName): void {
    if (!this.#lastGesture || document.hidden || !this.#options.isOn()) return;
    const at = performance.now();
    if (this.#last?.name === name && at - this.#last.at < LEAST_GAP_MILLISECONDS) return;
    this.#last = { name, at };
    playSound(name);
    if (this.#lastGesture === 'touch') vibrate(name);
  }

  readonly #onGesture = (event: Event): void => {
    if (!event.isTrusted) return;
    // Not every browser says what made a click; the pointer that came before it did.
    if (event.type !== 'click' || !this.#lastGesture) {
      this.#lastGesture = (event as PointerEvent).pointerType === 'touch' ? 'touch' : 'other';
    }
    if (this.#options.isOn()) wakeAudio();
  };

  #follow(change: Change): void {
    if (change.type === 'move' && change.isRoutine) return;
    if (change.type === 'refuse') this.play('refusal');
    if (change.type === 'end-try') this.play(change.isSolved ? 'win' : 'refusal');
    if (change.type === 'undo') this.play('slide');
    const name = change.type === 'move' && this.#soundOfMove(change.facts);
    if (name) this.play(name);
    const outcome: { score?: number } = this.#options.session.game.outcome ?? {};
    this.#score = outcome.score ?? 0;
  }

  #soundOfMove({ color, score }: MoveFacts): SoundName | undefined {
    const { result } = this.#options.session;
    if (result) return result === 'win' ? 'win' : 'loss';
    if (score !== undefined) return score > this.#score ? 'bite' : undefined;
    return color ? 'stone' : 'slide';
  }
}
