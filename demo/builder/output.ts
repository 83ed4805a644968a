import { html, nothing, type TemplateResult } from 'lit/html.js';
import catalog from 'virtual:catalog';
import files from 'virtual:files';
import { choice } from '../shared/choice.js';
import { codeBlock } from '../shared/code.js';
import { download } from '../shared/downloads.js';
import { prose } from '../shared/prose.js';
import { tick } from '../shared/tick.js';
import type { Preview } from './preview.js';
import { FORMS } from './snippets.js';
import type { State, Update } from './state.js';

const folderField = ({ folder }: State, update: Update) =>
  html`<label class="field">
    <b>Where will you put it?</b>
    <input
      type="text"
      name="folder"
      placeholder="Next to the page, or a folder such as /games/"
      .value=${folder}
      @input=${(event: Event) => update({ folder: (event.target as HTMLInputElement).value })}
    />
  </label>`;

const scriptOptions = (state: State, integrity: string, update: Update) =>
  html`${tick('A smaller script, with this game only', state.usesOwnScript, (usesOwnScript) => update({ usesOwnScript }))}
    ${tick('Have browsers check its integrity hash', state.checksIntegrity, (checksIntegrity) => update({ checksIntegrity }))}
    <p class="help"><code class="hash">${integrity}</code></p>
    <p class="help" ?hidden=${!state.checksIntegrity}>
      A checked script needs a web server, with CORS if it is on another site.
    </p>`;

/** The snippet in the chosen form, and the file that it needs. */
export function output(state: State, preview: Preview, update: Update): TemplateResult {
  const { tag, isDark } = state;
  const form = FORMS[state.form];
  const file = form.file ?? (state.usesOwnScript ? `${tag}.js` : 'parlor.js');
  const { integrity } = files[file];
  const accepted = Object.entries(state.drafts[tag].values)
    .filter(([name, value]) => !preview.complaintOf(name) && (!value || value.trim()))
    .map(([name, value]) => [name, value.trim()]);
  const snippet = form.write({
    tag,
    values: Object.fromEntries(accepted),
    game: catalog.games[tag],
    shape: preview.shape,
    url: state.folder.trim().replace(/[^/]$/, '$&/') + file,
    integrity: state.checksIntegrity ? integrity : undefined,
    isDark,
  });
  const tabs = choice({
    name: 'form',
    label: 'Form of the snippet',
    look: 'tabs',
    options: Object.entries(FORMS).map(([key, { title }]) => ({ value: key, label: title })),
    value: state.form,
    pick: (form) => update({ form }),
  });
  return html`<section class="snippet">
      <h2 class="step">Copy the snippet</h2>
      ${codeBlock(snippet, tabs)}
      <p class="help">${prose(form.advice)}</p>
    </section>
    <section class="upload">
      <h2 class="step">Add one file to your site</h2>
      ${download(file)} ${form.linksFile ? folderField(state, update) : nothing}
      ${form.file ? nothing : scriptOptions(state, integrity, update)}
    </section>`;
}
