import { keyed } from 'lit/directives/keyed.js';
import { html, type TemplateResult } from 'lit/html.js';
import catalog from 'virtual:catalog';
import type { Attribute } from '../../integrations/catalog.js';
import type { Values } from '../shared/markup.js';
import { prose } from '../shared/prose.js';
import { controlFor } from './controls.js';
import type { Preview } from './preview.js';
import { freshDraft, presetsOf, setValue, type State, type Update, withPreset } from './state.js';
import { uploads } from './uploads.js';
import { groupOf, GROUPS, labelOf } from './wording.js';

/** The presets, and a control for every attribute of the chosen game. */
export function options({ tag, drafts }: State, preview: Preview, update: Update): TemplateResult {
  const game = catalog.games[tag];
  const draft = drafts[tag];
  const { shape } = preview;

  const field = (attribute: Attribute) => {
    const { name, description } = attribute;
    const value: string | undefined = draft.values[name];
    const complaint = preview.complaintOf(name);
    const help = uploads.has(value ?? '')
      ? 'This file has not left your browser. The download holds it; for WordPress or Hugo, upload it under this name.'
      : description;
    const control = controlFor(attribute)({
      attribute,
      value,
      game,
      shape,
      draft,
      set(next) {
        setValue(draft, name, next);
        update();
      },
      setPictures(pictures) {
        draft.pictures = pictures;
        update();
      },
    });
    return html`<fieldset class="field" data-attribute=${name}>
      <legend>${labelOf(name)} <code>${name}</code></legend>
      ${control}
      <p id="${name}-help" class="help">${prose(help)}</p>
      <p class="complaint" role="status">
        ${complaint && `Left out of the snippet: ${complaint}.`}
      </p>
    </fieldset>`;
  };

  const preset = ([title, values]: [string, Values]) => {
    const wanted = withPreset(draft, values);
    const apply = (): void => {
      draft.values = wanted;
      update();
    };
    const isCurrent = Object.keys({ ...wanted, ...draft.values }).every(
      (name) => wanted[name] === draft.values[name],
    );
    return html`<button aria-pressed=${isCurrent} @click=${apply}>${title}</button>`;
  };

  const startOver = (): void => {
    if (confirm('Clear your words, pictures and settings for this game?')) {
      update({ drafts: { ...drafts, [tag]: freshDraft(tag) } });
    }
  };

  const group = (title: string, index: number) =>
    html`<details ?open=${index === 0}>
      <summary>${title}</summary>
      ${game.attributes.filter(({ name }) => groupOf(name) === title).map(field)}
    </details>`;

  return html`<div class="presets" role="group" aria-label="Presets">
      ${Object.entries(presetsOf(tag)).map(preset)}
    </div>
    ${keyed(tag, Object.keys(GROUPS).map(group))}
    <button class="button small start-over" @click=${startOver}>Start over</button>`;
}
