// The outputs that need no file host: one block, one file and a SCORM package.
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { guard } from 'lit/directives/guard.js';
import { until } from 'lit/directives/until.js';
import { choice } from '../shared/choice.js';
import { saveFile } from '../shared/downloads.js';
import { find } from '../shared/find.js';
import { plainName } from './addresses.js';
import { blockOf, fileOf, type Parts, partsOf } from './inline.js';
import { titleOf } from './page.js';
import { packageOf } from './scorm.js';
import type { Embed } from './snippets.js';
import type { State, Update } from './state.js';
import { uploads } from './uploads.js';

export interface Packing {
  advice: string[];
  make(embed: Embed, parts: Parts): BlobPart | Promise<BlobPart>;
  /** Of the file that it is saved as. */
  ending: string;
  type: string;
  saveLabel: string;
}

export const BLOCK: Packing = {
  advice: [
    'Paste it where your page takes HTML with scripts, such as a Custom HTML, Code or Embed block.',
    'Many hosts limit the length of such a block. If yours cuts it short, use smaller or fewer pictures, or take the snippet.',
  ],
  make: (_, parts) => blockOf(parts),
  ending: 'txt',
  type: 'text/plain',
  saveLabel: 'Save it as text',
};

export const FILE: Packing = {
  advice: [
    'A whole page that opens in a browser with no network: from a disk, a memory stick or a mail attachment.',
    'Mail programs and a phone’s file preview run no games. The reader opens the file in a browser.',
    'Share is left out, as a file has no address to link to.',
  ],
  make: fileOf,
  ending: 'html',
  type: 'text/html',
  saveLabel: 'Download the file',
};

export const SCORM: Packing = {
  advice: [
    'Add the zip, unopened, to your course as a SCORM 1.2 package. It reports completion, a score out of 100 and the time.',
    'A win scores 100, a set of problems the share that is solved, and a snake its points. The platform keeps each learner’s game and best score.',
    'Hints, solutions and links are left out, unless you choose Controls yourself.',
  ],
  make: packageOf,
  ending: 'zip',
  type: 'application/zip',
  saveLabel: 'Download the package',
};

const PICTURE_SIDES = { Small: 600, Medium: 900, Large: 1400 };

const inFigures = (count: number): string => Math.ceil(count).toLocaleString('en');

async function copy(block: string): Promise<void> {
  const news = find('.packed [role=status]');
  try {
    await navigator.clipboard.writeText(block);
    news.textContent = 'Copied. Paste it into your page’s HTML.';
  } catch {
    news.textContent = 'This browser would not copy it. Save it as text instead.';
  }
}

/** The finished output, with its size. It is made beforehand, as Safari copies only during the click. */
async function parcel(packing: Packing, embed: Embed, side: number): Promise<TemplateResult> {
  const parts = await partsOf(embed, side);
  const content = await packing.make(embed, parts);
  const name = plainName(`${titleOf(embed).toLowerCase().slice(0, 60)}.${packing.ending}`);
  const save = (): void => saveFile(name, content, packing.type);
  if (packing !== BLOCK) {
    return html`<p class="length">${inFigures(new Blob([content]).size / 1000)} kB</p>
      <p class="help">${name}</p>
      <div class="row">
        <button class="button primary" @click=${save}>${packing.saveLabel}</button>
      </div>`;
  }
  const block = content as string;
  return html`<p class="length">${inFigures(block.length)} characters</p>
    <p class="help">
      Your pictures, words and settings take ${inFigures(parts.markup.length)} of them.
    </p>
    <div class="row">
      <button class="button primary" @click=${() => copy(block)}>Copy the block</button>
      <button class="button" @click=${save}>${packing.saveLabel}</button>
    </div>
    <p class="help" role="status"></p>`;
}

function sideChoice({ values, pictures }: Embed, state: State, update: Update) {
  const images = [values.image, ...pictures.map(({ image }) => image)];
  if (!images.some((image) => uploads.has(image))) return nothing;
  return html`<div class="field">
    <b>Size of the pictures</b>
    ${choice({
      name: 'picture-side',
      label: 'Size of the pictures',
      look: 'segments',
      options: Object.entries(PICTURE_SIDES).map(([label, side]) => ({ value: `${side}`, label })),
      value: `${state.pictureSide}`,
      pick: (side) => update({ pictureSide: Number(side) }),
    })}
    <p class="help">At most ${state.pictureSide} pixels a side.</p>
  </div>`;
}

export function packedOutput(
  packing: Packing,
  embed: Embed,
  warnings: unknown,
  state: State,
  update: Update,
): TemplateResult {
  const { tag, values, pictures, shape, isDark } = embed;
  const version = JSON.stringify([tag, values, pictures, shape, isDark, state.pictureSide]);
  const pack = () =>
    parcel(packing, embed, state.pictureSide).catch(
      (error) => html`<p class="complaint">It could not be made: ${error.message}.</p>`,
    );
  return html`<section class="snippet packed">
      <div class="parcel">
        ${guard([packing, version], () => until(pack(), html`<p class="length">Packing…</p>`))}
      </div>
      ${warnings}
    </section>
    <section class="advice">
      ${sideChoice(embed, state, update)} ${packing.advice.map((text) => html`<p>${text}</p>`)}
    </section>`;
}
