import type { Picks } from '../../core/saves/saved-page.js';
import type { Settings } from '../../core/settings.js';
import type { SnakeSettings } from '../../core/snake/settings.js';
import { fitsSize, isVariant, SIZES, VARIANTS } from '../../core/snake/variants.js';
import type { Say } from '../../i18n/translate.js';
import { sizeControl } from '../base/view-parts.js';
import { type Control, withCurrent } from '../templates/control.js';
import type { SnakeKey } from './catalog.js';

export const MENU_SPEEDS = [
  { value: 5, key: 'slow' },
  { value: 8, key: 'normal' },
  { value: 12, key: 'fast' },
] as const;

export interface SettingsMenu {
  say: Say<SnakeKey>;
  /** Of the game on show. */
  settings: SnakeSettings;
  authorsSettings: Settings;
  pick(picks: Picks): void;
}

/** A mix that has no name is listed as "Custom", which leads back to the author's. */
function variantControl({ say, settings, authorsSettings, pick }: SettingsMenu): Control {
  const { edges, obstacles, foods } = authorsSettings;
  const named = Object.entries(VARIANTS).filter(([, variant]) => fitsSize(variant, settings.size));
  const nameOf = (mix: Settings): string =>
    named.find(([, variant]) => isVariant(mix, variant))?.[0] ?? 'custom';
  const names = new Set([
    ...named.map(([name]) => name),
    nameOf(authorsSettings),
    nameOf(settings),
  ]);
  return {
    kind: 'list',
    name: 'variant',
    label: say('variant'),
    options: [...names].map((value) => ({ value, label: say(value as SnakeKey) })),
    value: nameOf(settings),
    choose: (name) => pick(Object.fromEntries(named)[name] ?? { edges, obstacles, foods }),
  };
}

export function settingControls(menu: SettingsMenu): Control[] {
  const { say, settings, authorsSettings, pick } = menu;
  const speeds = MENU_SPEEDS.map(({ value, key }) => ({ value, label: say(key) }));
  const sizes = [...SIZES, `${authorsSettings.size}`].filter((size) => fitsSize(settings, size));
  return [
    variantControl(menu),
    sizeControl(say, sizes, settings.size, (size) => pick({ size })),
    {
      kind: 'list',
      name: 'speed',
      label: say('speed'),
      options: withCurrent(speeds, settings.speed),
      value: settings.speed,
      choose: (speed) => pick({ speed }),
    },
  ];
}
