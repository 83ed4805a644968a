// The last step: the game in the form that the author takes it away in.
import { html, type TemplateResult } from 'lit/html.js';
import catalog from 'virtual:catalog';
import { tidy } from '../../src/core/settings.js';
import { choice } from '../shared/choice.js';
import { prose } from '../shared/prose.js';
import { asFolder } from './addresses.js';
import { BLOCK, FILE, packedOutput, type Packing, SCORM } from './packed-output.js';
import type { Preview } from './preview.js';
import { snippetOutput } from './snippet-output.js';
import { AUTOLOAD, type Embed, FORMS } from './snippets.js';
import { asFile, asLesson } from './standalone.js';
import { type Content, contentOf, type State, type Update } from './state.js';
import { warningsOf } from './warnings.js';

const OUTPUTS: Record<string, { title: string; use: string; packing?: Packing }> = {
  snippet: { title: 'A snippet', use: 'For WordPress, Hugo or a site that takes files.' },
  block: { title: 'One block', use: 'To paste, with nothing to upload.', packing: BLOCK },
  file: { title: 'One file', use: 'To open from disk, or to send by mail.', packing: FILE },
  scorm: { title: 'SCORM', use: 'For a class, with scores.', packing: SCORM },
};

/** What the chosen output is made from, which the preview shows too. */
export function outputContent({ tag, drafts, output }: State): Content {
  const content = contentOf(drafts[tag]);
  if (output === 'file') return asFile(content, catalog.games[tag]);
  return output === 'scorm' ? asLesson(content, catalog.games[tag]) : content;
}

function scriptOf({ tag, usesAutoload, usesOwnScript }: State): string {
  if (usesAutoload) return AUTOLOAD;
  return usesOwnScript ? `${tag}.js` : 'parlor.js';
}

function embedOf(state: State, preview: Preview): Embed {
  const { tag, isDark, checksIntegrity, usesAutoload } = state;
  const { values, pictures } = outputContent(state);
  const accepted = Object.entries(values).filter(([name]) => !preview.complaintOf(name));
  const sizes = tidy(values.ratio ?? '') === 'auto' ? preview.pictureSizes : [];
  return {
    tag,
    values: Object.fromEntries(accepted),
    pictures: pictures.map((picture, index) => ({ ...picture, size: sizes[index] })),
    game: catalog.games[tag],
    shape: preview.shape,
    file: FORMS[state.form].file ?? scriptOf(state),
    folder: asFolder(state.folder),
    // A hash would cover the autoloader, and none of the scripts that it fetches.
    checksIntegrity: checksIntegrity && !usesAutoload,
    isDark,
  };
}

export function output(state: State, preview: Preview, update: Update): TemplateResult {
  const { packing } = OUTPUTS[state.output];
  const embed = embedOf(state, preview);
  const texts = [
    ...warningsOf(embed, packing ? state.output : state.form),
    ...preview.faults.map((fault) => `The preview says: ${fault}`),
  ];
  const warnings = html`<div class="warnings" role="status">
    ${texts.map((text) => html`<p>${prose(text)}</p>`)}
  </div>`;
  return html`<section class="ways">
      <h2 class="step">Take it with you</h2>
      ${choice({
        name: 'output',
        label: 'How to take it',
        look: 'tiles',
        options: Object.entries(OUTPUTS).map(([value, { title, use }]) => ({
          value,
          label: html`${title}<small>${use}</small>`,
        })),
        value: state.output,
        pick: (output) => update({ output }),
      })}
    </section>
    ${packing ? packedOutput(packing, embed, warnings, state, update) : snippetOutput(embed, warnings, state, update)}`;
}
