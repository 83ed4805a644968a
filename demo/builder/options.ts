import { keyed } from 'lit/directives/keyed.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import catalog from 'virtual:catalog';
import type { Attribute } from '../../integrations/catalog.js';
import { find } from '../shared/find.js';
import { prose } from '../shared/prose.js';
import { controlFor } from './controls.js';
import { leadingOf, type Preset, presetNamed, presetsOf } from './presets.js';
import type { Preview } from './preview.js';
import {
  applyPreset,
  freshDraft,
  setValue,
  type Draft,
  type State,
  storeState,
  type Update,
} from './state.js';
import { uploads } from './uploads.js';
import { groupOf, GROUPS, HELP, labelOf } from './wording.js';

const UPLOAD_HELP =
  'This file has not left your browser. The builder’s downloads hold it; for WordPress or Hugo, upload it there.';

/** The draft that the last preset replaced. It can be brought back until the next change. */
let replaced: { before: Draft; after: string } | undefined;

function helpOf({ name, description }: Attribute, { values }: Draft): string {
  if (name === 'position' && values.src)
    return 'The game file is used instead, until you change this.';
  return uploads.has(values[name]) ? UPLOAD_HELP : (HELP[name] ?? description);
}

function field(attribute: Attribute, state: State, preview: Preview, update: Update) {
  const { tag, drafts } = state;
  const { name } = attribute;
  const draft = drafts[tag];
  const value: string | undefined = draft.values[name];
  const complaint = preview.complaintOf(name);
  const control = controlFor(attribute)({
    attribute,
    value,
    game: catalog.games[tag],
    board: preview.board,
    draft,
    update,
    set(next) {
      setValue(draft, name, next);
      update();
    },
    keep(next) {
      setValue(draft, name, next);
      storeState(state);
    },
  });
  return html`<fieldset class="field" data-attribute=${name}>
    <legend>${labelOf(name)} <code>${name}</code></legend>
    ${control}
    <p id="${name}-help" class="help">${prose(helpOf(attribute, draft))}</p>
    <p class="complaint" role="status">${complaint && `Left out of the snippet: ${complaint}.`}</p>
  </fieldset>`;
}

/** The presets, and the few settings that go with the chosen one. */
export function leadingOptions(state: State, preview: Preview, update: Update): TemplateResult {
  const { tag, drafts } = state;
  const chosen = presetNamed(tag, drafts[tag].preset);
  const button = (preset: Preset) => {
    const isChosen = preset.name === chosen.name;
    const apply = (): void => {
      if (isChosen) return;
      const before = structuredClone(drafts[tag]);
      applyPreset(drafts[tag], preset);
      replaced = { before, after: JSON.stringify(drafts[tag]) };
      update();
    };
    return html`<button aria-pressed=${isChosen} @click=${apply}>${preset.title}</button>`;
  };
  const before = replaced?.after === JSON.stringify(drafts[tag]) ? replaced.before : undefined;
  const undo = (): void => {
    update({ drafts: { ...drafts, [tag]: before! } });
    find('.presets [aria-pressed=true]').focus();
  };
  const fields = leadingOf(chosen)
    .flatMap((wanted) => catalog.games[tag].attributes.filter(({ name }) => name === wanted))
    .map((attribute) => field(attribute, state, preview, update));
  return html`<div class="presets" role="group" aria-label="Presets">
      ${presetsOf(tag).map(button)}
    </div>
    <p>
      ${chosen.description}
      ${before ? html`<button class="link undo" @click=${undo}>Undo</button>` : nothing}
    </p>
    ${keyed(chosen.name, fields)}`;
}

/** A control for every other attribute of the chosen game. */
export function otherOptions(state: State, preview: Preview, update: Update): TemplateResult {
  const { tag, drafts } = state;
  const chosen = presetNamed(tag, drafts[tag].preset);
  const others = catalog.games[tag].attributes.filter(
    ({ name }) => !leadingOf(chosen).includes(name),
  );
  const group = (title: string) => {
    const fields = others
      .filter(({ name }) => groupOf(name) === title)
      .map((attribute) => field(attribute, state, preview, update));
    if (!fields.length) return nothing;
    return html`<details>
      <summary>${title}</summary>
      ${keyed(chosen.name, fields)}
    </details>`;
  };
  const startOver = (): void => {
    if (confirm('Clear your words, pictures and settings for this game?')) {
      update({ drafts: { ...drafts, [tag]: freshDraft(tag) } });
    }
  };
  return html`${Object.keys(GROUPS).map(group)}
    <button class="button small start-over" @click=${startOver}>Start over</button>`;
}
