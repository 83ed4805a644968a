import { html, nothing, type TemplateResult } from 'lit/html.js';
import files from 'virtual:files';
import { choice } from '../shared/choice.js';
import { codeBlock } from '../shared/code.js';
import { download, DOWNLOAD_ICON } from '../shared/downloads.js';
import { prose } from '../shared/prose.js';
import { tick } from '../shared/tick.js';
import { BUNDLE_NAME, bundledNames, saveBundle } from './bundle.js';
import { type Embed, type Form, FORMS } from './snippets.js';
import type { State, Update } from './state.js';

const folderField = ({ folder }: State, update: Update) =>
  html`<label class="field">
    <b>Where will you put its files?</b>
    <input
      type="text"
      name="folder"
      placeholder="Next to the page, or a folder such as /games/"
      .value=${folder}
      @input=${(event: Event) => update({ folder: (event.target as HTMLInputElement).value })}
    />
  </label>`;

const autoloadOption = ({ usesAutoload }: State, update: Update) =>
  html`${tick('Load games only as a reader comes near', usesAutoload, (isOn) => update({ usesAutoload: isOn }))}
    <p class="help" ?hidden=${!usesAutoload}>
      The script line can go in your site’s header, once for all pages. Keep the files in one
      folder.
    </p>`;

const scriptOptions = (state: State, integrity: string, update: Update) =>
  html`${tick('A smaller script, with this game only', state.usesOwnScript, (usesOwnScript) => update({ usesOwnScript }))}
    ${tick('Have browsers check its integrity hash', state.checksIntegrity, (checksIntegrity) => update({ checksIntegrity }))}
    <p class="help" ?hidden=${!state.checksIntegrity}>
      <code class="hash">${integrity}</code>
      A checked script needs a web server, with CORS if it is on another site.
    </p>`;

function bundleButton(embed: Embed, form: Form): TemplateResult {
  const save = () =>
    saveBundle(embed, form).catch((error) => alert(`The download failed: ${error.message}`));
  return html`<button class="download" @click=${save}>
    <b>Everything it needs</b>${DOWNLOAD_ICON}
    <span
      >Unpack it and upload the files. Its <code>index.html</code> is a page that
      works${embed.values.src ? ', on a web server' : ''}.</span
    >
    <small><code>${BUNDLE_NAME}</code> ${bundledNames(embed).join(', ')}</small>
  </button>`;
}

/** The snippet in the chosen form, and the files that it needs. */
export function snippetOutput(
  embed: Embed,
  warnings: unknown,
  state: State,
  update: Update,
): TemplateResult {
  const form = FORMS[state.form];
  const tabs = choice({
    name: 'form',
    label: 'Form of the snippet',
    look: 'tabs',
    options: Object.entries(FORMS).map(([key, { title }]) => ({ value: key, label: title })),
    value: state.form,
    pick: (form) => update({ form }),
  });
  return html`<section class="snippet">
      ${codeBlock(form.write(embed), tabs)} ${warnings}
      <p class="help">${prose(form.advice)}</p>
    </section>
    <section class="upload">
      ${form.linksFile ? [bundleButton(embed, form), folderField(state, update)] : download(embed.file)}
      ${form.file ? nothing : autoloadOption(state, update)}
      ${form.file || state.usesAutoload ? nothing : scriptOptions(state, files[embed.file].integrity, update)}
    </section>`;
}
