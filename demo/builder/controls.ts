// One control for each kind of attribute. The catalog's type and limits say which.
import { live } from 'lit/directives/live.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { Attribute, Game } from '../../integrations/catalog.js';
import { hasFewValues } from '../../integrations/limits.js';
import { takesPictureSeries } from '../../integrations/series-days.js';
import type { Size } from '../../src/core/grid.js';
import type { Limits } from '../../src/core/settings.js';
import { choice } from '../shared/choice.js';
import { tick } from '../shared/tick.js';
import { accentWell, colorWells } from './color-wells.js';
import { ownNameOf } from './languages.js';
import { fileButton, focalPoint } from './pickers.js';
import { editPosition } from './position-editor.js';
import { problemDays } from './problem-days.js';
import { seriesList } from './series-list.js';
import { contentOf, type Draft, setDrawnGame } from './state.js';
import { labelOf } from './wording.js';

export interface Binding {
  attribute: Attribute;
  /** Undefined if the attribute is absent. */
  value?: string;
  set(value?: string): void;
  /** Stores a value without showing it in the preview. */
  keep(value?: string): void;
  game: Game;
  board: Size;
  /** For a control that changes more than its attribute. */
  draft: Draft;
  update(): void;
}

type Control = (binding: Binding) => TemplateResult;

const inputOf = ({ target }: Event): HTMLInputElement => target as HTMLInputElement;

function entry(binding: Binding, type: string, label = labelOf(binding.attribute.name)) {
  const { attribute, value, set, keep } = binding;
  const { name, limits } = attribute;
  const commit = (event: Event): void => set(inputOf(event).value || undefined);
  // An address must not be fetched while it is half typed.
  const waits = /\bURL\b/.test(attribute.description);
  return html`<input
    type=${type}
    name=${name}
    aria-label=${label}
    aria-describedby="${name}-help"
    min=${type === 'number' ? (limits?.least ?? 0) : nothing}
    max=${limits?.most ?? nothing}
    step=${type === 'number' ? 'any' : nothing}
    placeholder=${attribute.default ?? nothing}
    autocomplete="off"
    .value=${value ?? ''}
    @input=${waits ? (event: Event) => keep(inputOf(event).value || undefined) : commit}
    @change=${commit}
  />`;
}

const text: Control = (binding) => entry(binding, 'text');
const number: Control = (binding) => entry(binding, 'number');
const day: Control = (binding) => entry(binding, 'date');

/** A text area, because line breaks can matter in a game file. */
const position: Control = ({ attribute: { name }, value, set, draft, update }) => {
  // The editor starts empty rather than with a preset's sample position.
  const { size, rules } = draft.values;
  const start = { size, rules, value: draft.own.position };
  const take = (drawn: string): void => {
    setDrawnGame(draft, drawn);
    update();
  };
  return html`<button class="button small" @click=${() => editPosition(start, take)}>
      ${start.value ? 'Change it on a board' : 'Draw your own on a board'}
    </button>
    <textarea
      name=${name}
      aria-label=${labelOf(name)}
      aria-describedby="${name}-help"
      spellcheck="false"
      .value=${value ?? ''}
      @input=${(event: Event) => set(inputOf(event).value || undefined)}
    ></textarea>`;
};

const slider = (
  label: string,
  { least, most }: Limits,
  value: unknown,
  set: (value: string) => void,
  unit = '',
) =>
  html`<div class="slider">
    <input
      type="range"
      aria-label=${label}
      min=${least}
      max=${most}
      .value=${live(`${value}`)}
      @input=${(event: Event) => set(inputOf(event).value)}
    />
    <span aria-hidden="true">${value} ${unit}</span>
  </div>`;

const range: Control = ({ attribute, value, set }) =>
  slider(labelOf(attribute.name), attribute.limits!, value ?? attribute.default, set);

const size: Control = ({ attribute, value, set, board: { columns, rows } }) => {
  const limits = attribute.limits!;
  const isSquare = !(value ?? attribute.default)!.includes('x');
  return html`<div class="row">
    <div class="grow">
      ${
        isSquare
          ? slider('Columns and rows', limits, columns, set, `× ${rows}`)
          : [
              slider('Columns', limits, columns, (side) => set(`${side}x${rows}`), 'columns'),
              slider('Rows', limits, rows, (side) => set(`${columns}x${side}`), 'rows'),
            ]
      }
    </div>
    ${tick('Square', isSquare, (isOn) => set(isOn ? `${columns}` : `${columns}x${rows}`))}
  </div>`;
};

const file =
  (accept?: string): Control =>
  (binding) =>
    html`<div class="row">
      ${text(binding)}
      ${fileButton({ label: 'Choose a file', accept, take: ([address]) => binding.set(address) })}
    </div>`;

const color: Control = (binding) =>
  html`<div class="row">${text(binding)}${accentWell(binding)}</div>`;

const colors: Control = (binding) =>
  html`${colorWells(binding)}
    <div class="row">
      ${text(binding)}
      <button class="button small" ?hidden=${!binding.value} @click=${() => binding.set()}>
        Reset
      </button>
    </div>`;

const crop: Control = (binding) => {
  const { values, pictures } = contentOf(binding.draft);
  const image = values.image ?? pictures[0]?.image;
  return html`${image ? focalPoint(image, binding.value ?? '', binding.set) : nothing}${text(binding)}`;
};

const series: Control = (binding) => {
  const { value, draft, game, update } = binding;
  const list = () =>
    takesPictureSeries(game)
      ? seriesList(draft, update)
      : problemDays(contentOf(draft).values, update);
  return html`${keywords(binding)}${value ? list() : nothing}`;
};

const language: Control = ({ attribute, value, set }) =>
  html`<select
    name="lang"
    aria-label=${labelOf('lang')}
    @change=${(event: Event) => set(inputOf(event).value || undefined)}
  >
    <option value="" .selected=${live(!value)}>That of the page</option>
    ${attribute.keywords!.map(
      (tag) =>
        html`<option value=${tag} .selected=${live(tag === value)}>${ownNameOf(tag)}</option>`,
    )}
  </select>`;

const flag: Control = (binding) => {
  const { attribute, value, set } = binding;
  const takesKey = value !== undefined && attribute.type.includes('string');
  const key = { ...binding, attribute: { ...attribute, default: 'Key (optional)' } };
  return html`<div class="row">
    ${tick('On', value !== undefined, (isOn) => set(isOn ? '' : undefined))}
    ${takesKey ? entry({ ...key, set: (text) => set(text ?? '') }, 'text', 'Key') : nothing}
  </div>`;
};

const keywords: Control = (binding) => {
  const { attribute, set } = binding;
  const { name, type } = attribute;
  // A bare attribute, such as `required`, means its first keyword.
  const value = binding.value === '' ? attribute.keywords![0] : (binding.value ?? '');
  const label = labelOf(name);
  const unset = ['opponent', 'series'].includes(name) ? 'none' : 'default';
  const options = ['', ...attribute.keywords!].map((word) => ({
    value: word,
    label: labelOf(word || unset),
  }));
  const pick = (word: string): void => set(word || undefined);
  if (options.length <= 3 || name === 'opponent') {
    const segments = { name, label, look: 'segments', options, value, pick } as const;
    // A fixed default needs no option of its own: its keyword starts out selected.
    if (!attribute.default || /by default/i.test(attribute.description)) return choice(segments);
    return choice({ ...segments, options: options.slice(1), value: value || attribute.default });
  }
  const cell = { ...binding, attribute: { ...attribute, default: 'or a number' } };
  return html`<div class="row">
    <select
      name=${name}
      aria-label=${label}
      @change=${(event: Event) => pick(inputOf(event).value)}
    >
      ${options.map(
        ({ value: word, label: text }) =>
          html`<option value=${word} .selected=${live(word === value)}>${text}</option>`,
      )}
    </select>
    ${type.includes('number') ? entry({ ...cell, value: Number(value) ? value : '' }, 'number', `${label}, as a number`) : nothing}
  </div>`;
};

/** Any of `words`, or one of `wholes`, such as `all` and `none`. */
function wordList({ attribute, value, set }: Binding, words: string[], wholes: string[]) {
  const chosen = value?.split(' ') ?? [];
  const mode = ['', ...wholes].includes(value ?? '') ? (value ?? '') : 'some';
  const toggle = (word: string, isOn: boolean): void =>
    set(words.filter((one) => (one === word ? isOn : chosen.includes(one))).join(' ') || 'none');
  return html`${choice({
      name: attribute.name,
      label: labelOf(attribute.name),
      look: 'segments',
      options: ['', ...wholes, 'some'].map((word) => ({
        value: word,
        label: labelOf(word || 'default'),
      })),
      value: mode,
      pick: (word) => set(word === 'some' ? words[0] : word || undefined),
    })}
    <div class="ticks" ?hidden=${mode !== 'some'}>
      ${words.map((word) => tick(labelOf(word), chosen.includes(word), (isOn) => toggle(word, isOn)))}
    </div>`;
}

/** Controls that the type cannot decide: a width and a seed take text as well as numbers. */
const BY_NAME: Record<string, Control> = {
  size,
  image: file('image/*'),
  'food-image': file('image/*'),
  src: file(),
  accent: color,
  colors,
  'image-position': crop,
  series,
  lang: language,
  controls: (binding) => wordList(binding, binding.game.controls, ['all', 'none']),
  counters: (binding) => wordList(binding, binding.game.counters, ['none']),
  position,
  width: text,
  seed: text,
  since: day,
  'win-until': day,
};

export function controlFor(attribute: Attribute): Control {
  const { name, type } = attribute;
  if (BY_NAME[name]) return BY_NAME[name];
  if (attribute.keywords) return keywords;
  if (attribute.isFlag) return flag;
  if (!type.includes('number')) return text;
  return hasFewValues(attribute) && attribute.default ? range : number;
}
