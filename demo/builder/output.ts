import { html, nothing, type TemplateResult } from 'lit/html.js';
import catalog from 'virtual:catalog';
import files from 'virtual:files';
import { choice } from '../shared/choice.js';
import { codeBlock } from '../shared/code.js';
import { download, DOWNLOAD_ICON } from '../shared/downloads.js';
import { prose } from '../shared/prose.js';
import { tick } from '../shared/tick.js';
import { asFolder } from './addresses.js';
import { BUNDLE_NAME, bundledNames, saveBundle } from './bundle.js';
import type { Preview } from './preview.js';
import { type Embed, type Form, FORMS } from './snippets.js';
import { contentOf, type State, type Update } from './state.js';
import { warningsOf } from './warnings.js';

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

function embedOf(state: State, preview: Preview): Embed {
  const { tag, isDark, checksIntegrity } = state;
  const { values, pictures } = contentOf(state.drafts[tag]);
  const accepted = Object.entries(values).filter(([name]) => !preview.complaintOf(name));
  return {
    tag,
    values: Object.fromEntries(accepted),
    pictures,
    game: catalog.games[tag],
    shape: preview.shape,
    file: FORMS[state.form].file ?? (state.usesOwnScript ? `${tag}.js` : 'parlor.js'),
    folder: asFolder(state.folder),
    checksIntegrity,
    isDark,
  };
}

/** The snippet in the chosen form, and the files that it needs. */
export function output(state: State, preview: Preview, update: Update): TemplateResult {
  const form = FORMS[state.form];
  const embed = embedOf(state, preview);
  const warnings = [
    ...warningsOf(embed, state.form),
    ...preview.faults.map((fault) => `The preview says: ${fault}`),
  ];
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
      ${codeBlock(form.write(embed), tabs)}
      <div class="warnings" role="status">
        ${warnings.map((warning) => html`<p>${prose(warning)}</p>`)}
      </div>
      <p class="help">${prose(form.advice)}</p>
    </section>
    <section class="upload">
      <h2 class="step">Add it to your site</h2>
      ${form.linksFile ? [bundleButton(embed, form), folderField(state, update)] : download(embed.file)}
      ${form.file ? nothing : scriptOptions(state, files[embed.file].integrity, update)}
    </section>`;
}
