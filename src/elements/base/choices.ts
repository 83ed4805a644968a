import type { Picks } from '../../core/saves/saved-page.js';
import type { AttributeReader } from './attribute-reader.js';
import type { ControlName } from './controls.js';
import type { GameDefinition } from './definition.js';
import type { GameSetup } from './game-setup.js';
import { controlList } from './parsers.js';

export interface ChoicesOptions {
  definition: Pick<GameDefinition<never, never>, 'controls' | 'setupNames' | 'linkedPicks'>;
  attributeReader: AttributeReader;
  setup(): Pick<GameSetup<never>, 'isFixedByAuthor' | 'suits'>;
  hasPrize(): boolean;
  picks(): Picks;
  onPick(name: string, value: unknown): void;
}

/** What the author leaves for the reader to choose, and what the reader has chosen. */
export class Choices {
  readonly #options: ChoicesOptions;

  constructor(options: ChoicesOptions) {
    this.#options = options;
  }

  get hasPrize(): boolean {
    return this.#options.hasPrize();
  }

  /** The reader's pick of a switch, or else the author's. */
  isOn(name: string, fallback = false): boolean {
    const { picks, attributeReader } = this.#options;
    return Boolean(picks()[name] ?? attributeReader.switch(name) ?? fallback);
  }

  readonly pick = (name: string, value: unknown): void => this.#options.onPick(name, value);

  /** Without `controls`: all but those that would undo the author's choices. */
  showsControl(name: ControlName): boolean {
    const { attributeReader, setup, definition } = this.#options;
    const wanted = attributeReader.parsed('controls', controlList(definition.controls));
    const isAllowed = wanted
      ? wanted.includes(name) || wanted.includes('all')
      : !this.#isFixedByAuthor(name) && !(definition.controls[name].spoilsPrize && this.hasPrize);
    return isAllowed && (setup().suits?.(name) ?? true);
  }

  /** Whether the reader could come by this value of a setting, and so a link may carry it. */
  mayPick(name: string, value: string): boolean {
    const isOffered = this.#options.definition.linkedPicks[name]?.map(String).includes(value);
    if (!isOffered) return false;
    if (name in this.#options.definition.controls) return this.showsControl(name);
    return !this.#isFixedByAuthor(name) && !this.hasPrize;
  }

  #isFixedByAuthor(name: string): boolean {
    const { definition, attributeReader, setup } = this.#options;
    const isSet = definition.setupNames.includes(name) && attributeReader.text(name) !== '';
    return isSet || (setup().isFixedByAuthor?.(name) ?? false);
  }
}
