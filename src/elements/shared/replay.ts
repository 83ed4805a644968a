import { html, type TemplateResult } from 'lit/html.js';
import type { Game } from '../../core/game.js';
import { FIRST, LAST, LEFT, PAUSE, PLAY, RIGHT } from './icons.js';
import type { Kit } from './kit.js';
import { iconButton } from './toolbar.js';

/** Shows the game on the table at any of its moves, by playing them again on a copy. */
export class Replay<G extends Game> {
  /** Set while the replay is open. */
  copy?: G;
  readonly #kit: Kit<G>;
  #timer = 0;

  constructor(kit: Kit<G>) {
    this.#kit = kit;
  }

  get #at(): number {
    return this.copy!.history.length;
  }

  get #end(): number {
    return this.#kit.table.game.history.length;
  }

  /** Opens the replay, if need be. */
  seek(move: number): void {
    const { settings, seed, history } = this.#kit.table.game;
    this.pause();
    if (!this.copy || move < this.#at) this.copy = new this.#kit.driver.Rules(settings, seed);
    for (const next of history.slice(this.#at, Math.max(move, 0))) this.copy.play(next);
  }

  /** Plays on, or else from the start. */
  play(): void {
    this.seek(this.copy && this.#at < this.#end ? this.#at : 0);
    this.#timer = setTimeout(() => {
      this.seek(this.#at + 1);
      if (this.#at < this.#end) this.play();
    }, this.#kit.driver.pace(this.copy!));
  }

  readonly pause = (): void => {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#kit.screen.invalidate();
  };

  close(): void {
    this.pause();
    this.copy = undefined;
  }

  controls(): TemplateResult {
    const { say } = this.#kit.voice;
    const at = this.#at;
    const end = this.#end;
    const jump = (key: string, icon: string, to: number): TemplateResult =>
      iconButton(say(key), icon, () => this.seek(to), to === at || to < 0 || to > end);
    return html`<div part="replay">
      ${[
        jump('first', FIRST, 0),
        jump('back', LEFT, at - 1),
        this.#timer
          ? iconButton(say('pause'), PAUSE, this.pause)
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
    this.seek([0, this.#at + 1, this.#end, this.#at - 1][direction]);
  }
}
