import type { Game } from '../../core/game.js';
import type { Parser } from '../../core/settings.js';
import type { Kit } from './kit.js';
import type { Control } from './toolbar.js';

export type Switch = 'on' | 'off' | '' | boolean;

/** XHTML and some editors spell a bare attribute as `numbers="numbers"`. */
const onOrOff = (name: string): Parser<boolean> => [
  'on or off',
  (text) => ['on', 'true', name].includes(text) || (/^(off|false)$/.test(text) ? false : undefined),
];

/** The player's pick, or else an attribute that is `on` or `off`; bare means on. */
export function isOn<G extends Game>(
  { attributes, memory }: Kit<G>,
  name: string,
  fallback = false,
): boolean {
  const isBare = !`${attributes.given[name]}`.trim();
  return !!(memory.choices[name] ?? (isBare || attributes.parsed(name, onOrOff(name))) ?? fallback);
}

export function switchControl<G extends Game>(
  kit: Kit<G>,
  name: string,
  fallback?: boolean,
): Control {
  const isChecked = isOn(kit, name, fallback);
  return { name, isChecked, run: () => kit.table.choose(name, !isChecked) };
}
