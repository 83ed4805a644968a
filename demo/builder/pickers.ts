// The controls that show more than a value: files, and a focal point.
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { addUpload, previewUrl } from './uploads.js';

export const valueOf = ({ target }: Event): string => (target as HTMLInputElement).value;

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
