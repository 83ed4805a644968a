import { refusalIn } from '../../integrations/refusal.js';
import type { Size } from '../../src/core/grid.js';
import { shapeOf } from './shape.js';
import type { Shape } from './space.js';
import type { Content, Picture } from './state.js';

type Game = HTMLElement & { board: Size; updateComplete: Promise<unknown> };

/** These would bring back an old game, take the keyboard from the form, or clash with its ids. */
const NOT_PREVIEWED = ['persist', 'autofocus', 'id'];

interface Listeners {
  /** The game's shape or its error messages have changed. */
  onChange(): void;
  /** A setting was picked in the game's own menu. */
  onPick(name: string, value: string): void;
  /** A file was dropped on the game, or opened from its menu. Returns whether it was taken. */
  onFile(file: File): boolean;
}

function figureOf({ image, caption, date }: Picture): HTMLElement {
  const figure = document.createElement('figure');
  figure.append(Object.assign(new Image(), { src: image, alt: '' }));
  if (date) figure.dataset.date = date;
  if (caption) {
    figure.append(Object.assign(document.createElement('figcaption'), { textContent: caption }));
  }
  return figure;
}

/** The live game. The builder also reads from it which values are invalid, and the board's shape. */
export class Preview {
  readonly holder = Object.assign(document.createElement('div'), { className: 'holder' });
  #game?: Game;
  #shown = '';
  /** By attribute name. */
  readonly #complaints = new Map<string, string>();
  readonly #faults = new Set<string>();
  #pictures = '';
  readonly #listeners: Listeners;

  constructor(listeners: Listeners) {
    this.#listeners = listeners;
    const { onChange, onFile } = listeners;
    const offer = (event: Event, file?: File): void => {
      if (file && onFile(file)) event.stopPropagation();
    };
    const onDrop = (event: DragEvent): void => {
      event.preventDefault();
      offer(event, event.dataTransfer!.files[0]);
    };
    // The games put their file input outside the body.
    const onOpen = (event: Event): void => {
      const input = event.target as HTMLInputElement;
      if (!document.body.contains(input)) offer(event, input.files?.[0]);
    };
    this.holder.addEventListener('dragover', (event) => event.preventDefault());
    this.holder.addEventListener('drop', onDrop, { capture: true });
    document.addEventListener('change', onOpen, { capture: true });
    this.holder.addEventListener('load', onChange, { capture: true });
    // A game file arrives late, and can bring a size and comments.
    new ResizeObserver(() => requestAnimationFrame(onChange)).observe(this.holder);
  }

  get board(): Size {
    return this.#game!.board;
  }

  get shape(): Shape {
    return shapeOf(this.#game!);
  }

  /** Of each picture of the series that has loaded. */
  get pictureSizes(): Picture['size'][] {
    return [...this.#game!.querySelectorAll('img')].map(({ naturalWidth, naturalHeight }) =>
      naturalWidth ? { width: naturalWidth, height: naturalHeight } : undefined,
    );
  }

  /** The game's other errors, such as a problem that has no answer. */
  get faults(): string[] {
    return [...this.#faults];
  }

  /** Why the game refused this attribute's value, if it did. */
  complaintOf(name: string): string | undefined {
    return this.#complaints.get(name);
  }

  show(tag: string, { values, pictures }: Content): void {
    const shown = new Map(Object.entries(values).filter(([name]) => !NOT_PREVIEWED.includes(name)));
    const wanted = JSON.stringify([tag, pictures, ...shown]);
    if (wanted === this.#shown) return;
    this.#shown = wanted;
    // An element reports each bad value only once, so replace one that has reported any.
    const isUsable =
      this.#game?.localName === tag &&
      !this.#complaints.size &&
      !this.#faults.size &&
      this.#pictures === JSON.stringify(pictures);
    const game = isUsable ? this.#game! : this.#create(tag);
    for (const name of game.getAttributeNames()) if (!shown.has(name)) game.removeAttribute(name);
    for (const [name, value] of shown) game.setAttribute(name, value);
    void game.updateComplete.then(this.#listeners.onChange);
    if (isUsable) return;
    this.#game = game;
    this.#pictures = JSON.stringify(pictures);
    game.append(...pictures.map(figureOf));
    this.holder.replaceChildren(game);
  }

  #create(tag: string): Game {
    const game = document.createElement(tag) as Game;
    this.#complaints.clear();
    this.#faults.clear();
    game.addEventListener('error', (event: Event) => {
      const { error } = event as ErrorEvent;
      const refusal = refusalIn(error);
      if (refusal) this.#complaints.set(refusal.attribute, refusal.reason);
      else this.#faults.add(error.message);
      queueMicrotask(this.#listeners.onChange);
    });
    game.shadowRoot!.addEventListener('change', ({ target }) => {
      const { name, type, checked, value } = target as HTMLInputElement;
      const switchWord = checked ? 'on' : 'off';
      if (name) this.#listeners.onPick(name, type === 'checkbox' ? switchWord : value);
    });
    return game;
  }
}
