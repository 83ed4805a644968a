import { live } from 'lit/directives/live.js';
import { html, nothing } from 'lit/html.js';
import { endOfSgfGame, nextSgfGame } from '../../src/core/gomoku/formats/sgf.js';
import { range } from '../../src/core/grid.js';

/** A longer list would take long to draw, and to scroll. */
const MOST_LISTED = 200;

/** The text of each game, as the reader parts them, broken ones included. */
function gamesIn(sgf: string): string[] {
  const games: string[] = [];
  for (let start = nextSgfGame(sgf, 0); start >= 0;) {
    const end = endOfSgfGame(sgf, start);
    games.push(sgf.slice(start, end).trim());
    start = nextSgfGame(sgf, end);
  }
  return games;
}

/** The games that go into the snippet, so that one file can hold a diagram and a set of problems. */
export class GameRange {
  #games: string[] = [];
  #first: number;
  /** If absent, the range includes games that are added later. */
  #last?: number;

  /** @param stored as `toString` gave it */
  constructor(stored: string) {
    const [, first = 0, last] = /^(\d+)-(\d+)?$/.exec(stored) ?? [];
    this.#first = Number(first);
    this.#last = last ? Number(last) : undefined;
  }

  toString(): string {
    return `${this.#first}-${this.#last ?? ''}`;
  }

  get sgf(): string {
    return this.#games.slice(this.#first, this.#end + 1).join('\n');
  }

  get #end(): number {
    return this.#last ?? this.#games.length - 1;
  }

  update(sgf: string): void {
    this.#games = gamesIn(sgf);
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
    const numberField = (label: string, chosen: number, pick: (index: number) => void) =>
      html`<input
        type="number"
        aria-label=${label}
        min="1"
        max=${count}
        required
        .value=${live(`${chosen + 1}`)}
        @change=${({ target }: Event) => {
          const input = target as HTMLInputElement;
          if (!input.reportValidity()) return;
          pick(input.valueAsNumber - 1);
          onChange();
        }}
      />`;
    const field = count > MOST_LISTED ? numberField : select;
    const pickFirst = (first: number) => this.#set(first, first > this.#end ? Infinity : this.#end);
    const pickLast = (last: number) => this.#set(Math.min(this.#first, last), last);
    return html`<p>
      Use games ${field('First game', this.#first, pickFirst)} to
      ${field('Last game', this.#end, pickLast)} of your ${count}.
    </p>`;
  }

  #set(first: number, last: number): void {
    const final = this.#games.length - 1;
    this.#first = Math.min(first, final);
    this.#last = last < final ? last : undefined;
  }
}
