// The controls that show more than a value: files, colours, a focal point and a series.
import { live } from 'lit/directives/live.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { Picture } from './state.js';
import { addUpload, previewUrl } from './uploads.js';

const valueOf = ({ target }: Event): string => (target as HTMLInputElement).value;

interface FileChoice {
  label: string;
  accept?: string;
  isMultiple?: boolean;
  take(addresses: string[]): void;
}

export function fileButton({ label, accept, isMultiple, take }: FileChoice): TemplateResult {
  const open = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    if (input.files!.length) take([...input.files!].map(addUpload));
    // The same file can then be chosen again.
    input.value = '';
  };
  return html`<label class="button small"
    >${label}<input type="file" accept=${accept ?? nothing} ?multiple=${isMultiple} @change=${open}
  /></label>`;
}

export const colorWell = (value: string, set: (value: string) => void): TemplateResult =>
  html`<input
    type="color"
    aria-label="Pick a colour"
    .value=${live(/^#[\da-f]{6}$/i.test(value) ? value : '#14594a')}
    @input=${(event: Event) => set(valueOf(event))}
  />`;

/** For a pointer only. Keyboard users have the text field beside it. */
export function focalPoint(
  image: string,
  value: string,
  set: (value: string) => void,
): TemplateResult {
  const pick = ({ target, offsetX, offsetY }: MouseEvent): void => {
    const { width, height } = target as HTMLImageElement;
    set(`${Math.round((offsetX / width) * 100)}% ${Math.round((offsetY / height) * 100)}%`);
  };
  const [, left, top] = /^(\d+%) (\d+%)$/.exec(value || '50% 50%') ?? [];
  return html`<div class="focal">
    <img src=${previewUrl(image)} alt="Your picture. Tap the part to keep." @click=${pick} />
    ${left ? html`<i style="left:${left};top:${top}"></i>` : nothing}
  </div>`;
}

export function seriesList(pictures: Picture[], set: (pictures: Picture[]) => void) {
  const row = (picture: Picture, index: number) => {
    const others = pictures.filter((other) => other !== picture);
    const setCaption = (event: Event): void =>
      set(pictures.map((one) => (one === picture ? { ...one, caption: valueOf(event) } : one)));
    const moveUp = (): void =>
      set([...others.slice(0, index - 1), picture, ...others.slice(index - 1)]);
    return html`<li class="row">
      <img src=${previewUrl(picture.image)} alt="" />
      <input
        type="text"
        placeholder="Caption"
        aria-label="Caption of ${picture.image}"
        .value=${live(picture.caption)}
        @input=${setCaption}
      />
      <button aria-label="Move ${picture.image} up" ?disabled=${!index} @click=${moveUp}>↑</button>
      <button aria-label="Remove ${picture.image}" @click=${() => set(others)}>×</button>
    </li>`;
  };
  return html`<ul class="series">
      ${pictures.map(row)}
    </ul>
    ${fileButton({
      label: 'Add pictures',
      accept: 'image/*',
      isMultiple: true,
      take: (images) => set([...pictures, ...images.map((image) => ({ image, caption: '' }))]),
    })}`;
}
