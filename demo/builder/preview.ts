import type { Size } from '../../src/core/grid.js';
import type { Values } from './presets.js';
import type { Shape } from './space.js';

type Game = HTMLElement & { board: Size };

/** These would bring back an old game, take the keyboard from the form, or clash with its ids. */
const NOT_PREVIEWED = ['persist', 'autofocus', 'id'];

/** The live game. It is also the judge of what is valid, and of the board's shape. */
export class Preview {
  readonly holder = Object.assign(document.createElement('div'), { className: 'holder' });
  #game?: Game;
  #shown = '';
  /** The board would otherwise be shuffled at every key that the author types. */
  readonly #seed = Math.random().toString(36).slice(2, 10);
  readonly #complaints = new Set<string>();
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
    // A game file arrives late, and can bring a size and comments.
    new ResizeObserver(() => requestAnimationFrame(onChange)).observe(this.holder);
  }

  get shape(): Shape {
    const { board, shadowRoot } = this.#game!;
    const hasComments = !!shadowRoot!.querySelector('[part~=comment]');
    return { columns: board.columns, rows: board.rows, hasComments };
  }

  /** Why the game refused this value, if it did. */
  complaintOf(name: string, value: string): string | undefined {
    const start = `${name}="${value.slice(0, 80)}" is not valid: `;
    return [...this.#complaints].find((text) => text.startsWith(start))?.slice(start.length);
  }

  /** A new element each time, because one that has refused a value does not say so again. */
  show(tag: string, values: Values): void {
    const shown = Object.entries(values).filter(([name]) => !NOT_PREVIEWED.includes(name));
    const wanted = JSON.stringify([tag, shown]);
    if (wanted === this.#shown) return;
    this.#shown = wanted;
    this.#complaints.clear();
    const game = document.createElement(tag) as Game;
    game.setAttribute('seed', this.#seed);
    for (const [name, value] of shown) game.setAttribute(name, value);
    game.addEventListener('error', (event: Event) => {
      this.#complaints.add((event as CustomEvent).detail.message);
      queueMicrotask(this.#onChange);
    });
    this.holder.replaceChildren((this.#game = game));
  }
}
