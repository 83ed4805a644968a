// Pickers for `accent` and `colors`. Each shows the skin's colour until the author chooses one.
import { live } from 'lit/directives/live.js';
import { html, type TemplateResult } from 'lit/html.js';
import { tidy } from '../../src/core/settings.js';
import { colorList } from '../../src/elements/base/parsers.js';
import { resolveColor } from '../../src/elements/browser/colors.js';
import type { Binding } from './controls.js';
import { valueOf } from './pickers.js';
import { COLOR_LABELS, labelOf } from './wording.js';

/** A colour input takes only `#rrggbb`. */
function asHex(color: string): string | undefined {
  const rgb = CSS.supports('color', color) ? resolveColor(document.body, color) : undefined;
  const digits = (channel: number): string =>
    Math.round(channel * 255)
      .toString(16)
      .padStart(2, '0');
  return rgb && `#${[rgb.red, rgb.green, rgb.blue].map(digits).join('')}`;
}

const well = (label: string, color: string, set: (color: string) => void): TemplateResult =>
  html`<input
    type="color"
    aria-label=${label}
    .value=${live(color)}
    @input=${(event: Event) => set(valueOf(event))}
  />`;

const skinOf = ({ draft }: Binding): string => draft.values.skin ?? 'classic';

export function accentWell(binding: Binding): TemplateResult {
  const { game, value = '', set } = binding;
  const [, ofSkin] = game.swatches[skinOf(binding)];
  return well('Pick a colour', asHex(value) ?? asHex(ofSkin)!, set);
}

export function colorWells(binding: Binding): TemplateResult {
  const { game, value = '', set } = binding;
  const names = Object.keys(game.colors);
  const chosen = colorList([...names, 'accent', 'on-accent'], value).parse(tidy(value)) ?? {};
  const wellOf = (name: string) => {
    const label = COLOR_LABELS[name] ?? labelOf(name);
    const pick = (color: string): void =>
      set(
        Object.entries({ ...chosen, [name]: color })
          .map((entry) => entry.join(':'))
          .join(' '),
      );
    const color = asHex(chosen[name] ?? game.colors[name][skinOf(binding)])!;
    return html`<label>${well(label, color, pick)}${label}</label>`;
  };
  return html`<div class="colors">${names.map(wellOf)}</div>`;
}
