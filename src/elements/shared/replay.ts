import { html, type TemplateResult } from 'lit/html.js';
import type { Game, GameClass } from '../../core/game.js';
import { FIRST, LAST, LEFT, PAUSE, PLAY, RIGHT } from './icons.js';
import type { Translate } from './messages.js';
import { iconButton } from './toolbar.js';

/** Shows a game at any of its moves, by playing them again on a copy. */
export class Replay<G extends Game> {
  shown!: G;
  readonly #game: G;
  readonly #paceOf: (game: G) => number;
  readonly #onChange: () => void;
  #timer = 0;

  /** @param paceOf the milliseconds from one move to the next */
  constructor(game: G, paceOf: (game: G) => number, onChange: () => void) {
    this.#game = game;
    this.#paceOf = paceOf;
    this.#onChange = onChange;
    this.#rewind();
  }

  get #at(): number {
    return this.shown.history.length;
  }

  seek(move: number): void {
    this.pause();
    if (move < this.#at) this.#rewind();
    for (const next of this.#game.history.slice(this.#at, Math.max(move, 0))) this.shown.play(next);
    this.#onChange();
  }

  play(): void {
    const { length } = this.#game.history;
    this.seek(this.#at < length ? this.#at : 0);
    this.#timer = setTimeout(() => {
      this.seek(this.#at + 1);
      if (this.#at < length) this.play();
    }, this.#paceOf(this.shown));
  }

  pause(): void {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  controls(say: Translate): TemplateResult {
    const at = this.#at;
    const end = this.#game.history.length;
    const jump = (key: string, icon: string, to: number): TemplateResult =>
      iconButton(say(key), icon, () => this.seek(to), to === at || to < 0 || to > end);
    return html`<div part="replay">
      ${[
        jump('first', FIRST, 0),
        jump('back', LEFT, at - 1),
        this.#timer
          ? iconButton(say('pause'), PAUSE, () => this.seek(this.#at))
          : iconButton(say('play'), PLAY, () => this.play(), !end),
        jump('forward', RIGHT, at + 1),
        jump('last', LAST, end),
      ]}
      <input
        type="range"
        aria-label=${say('moves')}
        max=${end}
        .value=${`${at}`}
        @input=${(event: Event) => this.seek(+(event.target as HTMLInputElement).value)}
      />
    </div>`;
  }

  /** The arrow keys step; up and down go to the ends. */
  steer(direction: number): void {
    this.seek([0, this.#at + 1, Infinity, this.#at - 1][direction]);
  }

  #rewind(): void {
    const { constructor, settings, seed } = this.#game;
    this.shown = new (constructor as GameClass<G>)(settings, seed);
  }
}
