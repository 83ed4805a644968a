import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Game } from '../../core/game.js';
import type { Change } from '../../core/session/events.js';
import type { Session } from '../../core/session/session.js';
import { playSound, type Sound, SOUNDS, vibrate, wakeAudio } from '../browser/sounds.js';

/** Several moves made by one gesture make one sound. */
const LEAST_GAP_MILLISECONDS = 40;
const GESTURES = ['keydown', 'pointerup', 'click'];

export interface SoundOptions<G extends Game> {
  session: Session<G>;
  isOn(): boolean;
  /** Whether this game has beaten an earlier best result. */
  isNewBest(): boolean;
  soundOfMove(game: G): Sound | undefined;
  soundOfLoss?: Sound;
}

/** Gives a session its sounds, from the reader's first gesture in the game. */
export class SoundController<G extends Game> implements ReactiveController {
  readonly #host: ReactiveControllerHost & Element;
  readonly #options: SoundOptions<G>;
  #lastGesture?: 'touch' | 'other';
  #wasNewBest = false;
  #last?: { sound: Sound; at: number };

  constructor(host: ReactiveControllerHost & Element, options: SoundOptions<G>) {
    this.#host = host;
    this.#options = options;
    options.session.subscribe((change) => {
      const sound = this.#soundOf(change);
      this.#wasNewBest = options.isNewBest();
      if (sound) this.play(sound);
    });
    host.addController(this);
  }

  hostConnected(): void {
    for (const type of GESTURES) {
      this.#host.shadowRoot!.addEventListener(type, this.#onGesture, { capture: true });
    }
  }

  play(sound: Sound): void {
    if (!this.#lastGesture || document.hidden || !this.#options.isOn()) return;
    const at = performance.now();
    if (this.#last?.sound === sound && at - this.#last.at < LEAST_GAP_MILLISECONDS) return;
    this.#last = { sound, at };
    playSound(sound);
    if (this.#lastGesture === 'touch') vibrate(sound);
  }

  readonly #onGesture = (event: Event): void => {
    if (!event.isTrusted) return;
    // Some browsers give `click` no `pointerType`, so keep that of the `pointerup` before it.
    if (event.type !== 'click' || !this.#lastGesture) {
      this.#lastGesture = (event as PointerEvent).pointerType === 'touch' ? 'touch' : 'other';
    }
    if (this.#options.isOn()) wakeAudio();
  };

  #soundOf(change: Change): Sound | undefined {
    if (change.type === 'refuse') return SOUNDS.refusal;
    if (change.type === 'ruling') return change.isSuccess ? SOUNDS.win : SOUNDS.refusal;
    if (change.type === 'undo') return SOUNDS.wood;
    if (change.type !== 'move' || change.isRoutine) return undefined;
    const { session, isNewBest, soundOfMove, soundOfLoss = SOUNDS.loss } = this.#options;
    if (session.result) return session.result === 'win' ? SOUNDS.win : soundOfLoss;
    return isNewBest() && !this.#wasNewBest ? SOUNDS.newBest : soundOfMove(session.game);
  }
}
