import type { Picks } from '../../core/saves/saved-page.js';
import type { AttributeReader } from './attribute-reader.js';
import type { ControlName } from './controls.js';
import type { GameDefinition } from './definition.js';
import type { GameSetup } from './game-setup.js';
import { controlList } from './parsers.js';

/** A screen is small if its shorter side is under this, however it is held. */
const SMALL_SCREEN_PIXELS = 560;

export interface ChoicesOptions {
  definition: Pick<
    GameDefinition<never, never>,
    'controls' | 'setupNames' | 'linkedPicks' | 'smallScreenPicks'
  >;
  attributeReader: AttributeReader;
  setup(): Pick<GameSetup<never>, 'isFixedByAuthor' | 'suits'>;
  hasPrize(): boolean;
  picks(): Picks;
  onPick(picks: Picks): void;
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

  readonly pick = (name: string, value: unknown): void => this.pickAll({ [name]: value });

  readonly pickAll = (picks: Picks): void => this.#options.onPick(picks);

  /** What a new game is dealt with, unless the reader has picked something else. */
  get defaultPicks(): Picks {
    const isSmall = Math.min(screen.width, screen.height) < SMALL_SCREEN_PIXELS;
    const picks = isSmall ? Object.entries(this.#options.definition.smallScreenPicks ?? {}) : [];
    return Object.fromEntries(picks.filter(([name]) => this.#isLeftToScreen(name)));
  }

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
    const { linkedPicks, smallScreenPicks, controls } = this.#options.definition;
    if (smallScreenPicks?.[name] === value && this.#isLeftToScreen(name)) return true;
    if (!linkedPicks[name]?.map(String).includes(value)) return false;
    const control = Object.keys(controls).find((word) => this.#settingsOf(word).includes(name));
    return control ? this.showsControl(control) : this.#isLeftOpen(name);
  }

  /** Whether the author has left a setting open, in a game where it can vary. */
  #isLeftOpen(name: string): boolean {
    const isFixed = this.#isFixedByAuthor(name) || this.hasPrize;
    return !isFixed && (this.#options.setup().suits?.(name) ?? true);
  }

  /** Not with a seed, where every reader must get the same game. */
  #isLeftToScreen(name: string): boolean {
    return this.#isLeftOpen(name) && !this.#options.attributeReader.text('seed');
  }

  #settingsOf(control: ControlName): readonly string[] {
    return this.#options.definition.controls[control]?.settings ?? [control];
  }

  #isFixedByAuthor(name: string): boolean {
    const { definition, attributeReader, setup } = this.#options;
    const isSet = this.#settingsOf(name).some(
      (setting) => definition.setupNames.includes(setting) && attributeReader.text(setting) !== '',
    );
    return isSet || (setup().isFixedByAuthor?.(name) ?? false);
  }
}
