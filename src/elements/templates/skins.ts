import { type CSSResult, unsafeCSS } from 'lit';
import { lightDark } from './scheme.js';

export const SKIN_NAMES = ['classic', 'paper', 'slate', 'candy', 'contrast'] as const;

export type SkinName = (typeof SKIN_NAMES)[number];

/** One value for every page, or one for light pages and one for dark. */
export type SkinValue = string | { light: string; dark: string };

/** By skin, the values that stand in for the `--parlor-*` properties of the same names. */
export type Skins<Name extends string> = Record<SkinName, Record<Name, SkinValue>>;

function declaration(name: string, value: SkinValue): string {
  const text = typeof value === 'string' ? value : lightDark(value.light, value.dark);
  return `--_skin-${name}:${text};`;
}

/** Sets `--_skin-NAME` on a frame of the class `skin-SKIN`. */
export function skinStyles(skins: Skins<string>): CSSResult {
  const rules = SKIN_NAMES.map((skin) => {
    const declarations = Object.entries(skins[skin]).map(([name, value]) =>
      declaration(name, value),
    );
    return `.skin-${skin}{${declarations.join('')}}`;
  });
  return unsafeCSS(rules.join(''));
}

export const FRAME_SKINS: Skins<'accent' | 'on-accent' | 'radius'> = {
  classic: {
    accent: { light: '#0b6b66', dark: '#6fdacd' },
    'on-accent': { light: '#ffffff', dark: '#062b29' },
    radius: '10px',
  },
  paper: {
    accent: { light: '#9c3420', dark: '#f2a98f' },
    'on-accent': { light: '#fffaf0', dark: '#33140b' },
    radius: '3px',
  },
  slate: {
    accent: { light: '#31558a', dark: '#9cc2f7' },
    'on-accent': { light: '#ffffff', dark: '#0e1c30' },
    radius: '7px',
  },
  candy: {
    accent: { light: '#b81a66', dark: '#ff9ccb' },
    'on-accent': { light: '#ffffff', dark: '#3d0a24' },
    radius: '18px',
  },
  contrast: {
    accent: { light: '#0030b8', dark: '#ffe600' },
    'on-accent': { light: '#ffffff', dark: '#000000' },
    radius: '4px',
  },
};
