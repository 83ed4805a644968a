import { live } from 'lit/directives/live.js';
import { html, nothing } from 'lit/html.js';
import { range } from '../../src/core/grid.js';

/** The start of each game in the editor's SGF. It cannot match in a comment, where brackets are escaped. */
const BETWEEN_GAMES = /\n(?=\(;FF\[4\]GM\[4\])/;

/** The games that go into the snippet, so that one file can hold a diagram and a set of problems. */
export class GameRange {
  #games: string[] = [];
  #first = 0;
  /** If absent, the range includes games that are added later. */
  #last?: number;

  get sgf(): string {
    return this.#games.slice(this.#first, this.#end + 1).join('\n');
  }

  get #end(): number {
    return this.#last ?? this.#games.length - 1;
  }

  update(sgf: string): void {
    this.#games = sgf.trim().split(BETWEEN_GAMES);
    this.#set(this.#first, this.#last ?? Infinity);
  }

  picker(onChange: () => void): unknown {
    const count = this.#games.length;
    if (count < 2) return nothing;
    const select = (label: string, chosen: number, pick: (index: number) => void) =>
      html`<select
        aria-label=${label}
        @change=${({ target }: Event) => {
          pick((target as HTMLSelectElement).selectedIndex);
          onChange();
        }}
      >
        ${range(count).map(
          (index) => html`<option .selected=${live(index === chosen)}>${index + 1}</option>`,
        )}
      </select>`;
    const pickFirst = (first: number) => this.#set(first, first > this.#end ? Infinity : this.#end);
    const pickLast = (last: number) => this.#set(Math.min(this.#first, last), last);
    return html`<p>
      Use games ${select('First game', this.#first, pickFirst)} to
      ${select('Last game', this.#end, pickLast)} of your ${count}.
    </p>`;
  }

  #set(first: number, last: number): void {
    const final = this.#games.length - 1;
    this.#first = Math.min(first, final);
    this.#last = last < final ? last : undefined;
  }
}
