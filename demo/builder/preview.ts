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

  /** Why the game refused this attribute's value, if it did. */
  complaintOf(name: string): string | undefined {
    const complaint = [...this.#complaints].find((text) => text.startsWith(`${name}=`));
    return complaint?.split(' is not valid: ').at(-1);
  }

  show(tag: string, values: Values): void {
    const shown = new Map(Object.entries(values).filter(([name]) => !NOT_PREVIEWED.includes(name)));
    const wanted = JSON.stringify([tag, ...shown]);
    if (wanted === this.#shown) return;
    this.#shown = wanted;
    // An element names each mistake only once, so one that has complained is replaced.
    const isUsable = this.#game?.localName === tag && !this.#complaints.size;
    const game = isUsable ? this.#game! : this.#create(tag);
    for (const name of game.getAttributeNames()) if (!shown.has(name)) game.removeAttribute(name);
    for (const [name, value] of shown) game.setAttribute(name, value);
    if (!isUsable) this.holder.replaceChildren((this.#game = game));
  }

  #create(tag: string): Game {
    const game = document.createElement(tag) as Game;
    this.#complaints.clear();
    game.addEventListener('error', (event: Event) => {
      this.#complaints.add((event as CustomEvent).detail.message);
      queueMicrotask(this.#onChange);
    });
    return game;
  }
}
