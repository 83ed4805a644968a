// For whoever opens a file that is not UTF-8 and names no encoding: a list to choose one from.
import { css, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { decodeFile, DEFAULT_ENCODING } from '../../core/gomoku/formats/encoding.js';
import type { Say } from '../../i18n/translate.js';
import { html } from '../templates/html.js';
import type { GomokuKey } from './catalog.js';

/** Each with the tag of a language that is written in it, which the browser can name. */
const ENCODINGS = {
  [DEFAULT_ENCODING]: 'en fr',
  gb18030: 'zh-Hans',
  big5: 'zh-Hant',
  shift_jis: 'ja',
  'euc-kr': 'ko',
  'windows-1251': 'ru',
  'windows-1250': 'cs pl',
  'windows-1257': 'et',
  'windows-1254': 'tr',
  'windows-1258': 'vi',
  'windows-1256': 'ar',
};

export interface EncodingChoice {
  chosen: string;
  /** Opens the file again, in this encoding. */
  choose(encoding: string): void;
}

/**
 * Decodes an opened file, and gives the choice to offer if nothing has named its encoding.
 * @param chosen the pick from an earlier choice for the same file
 */
export function decodeOpened(
  bytes: Uint8Array,
  { named, chosen }: { named?: string; chosen?: string },
  choose: EncodingChoice['choose'],
): { text: string; choice?: EncodingChoice } {
  const { text, isAssumed } = decodeFile(bytes, chosen ?? named);
  const isOffered = isAssumed || chosen;
  return { text, choice: isOffered ? { chosen: chosen ?? DEFAULT_ENCODING, choose } : undefined };
}

/** A language's name for itself is the one that its readers know. */
const ownName = (tag: string): string | undefined =>
  new Intl.DisplayNames(tag, { type: 'language' }).of(tag);

export function encodingList(say: Say<GomokuKey>, choice: EncodingChoice): TemplateResult {
  const options = Object.entries(ENCODINGS).map(
    ([encoding, tags]) =>
      html`<option value=${encoding} .selected=${live(encoding === choice.chosen)}>
        ${encoding.toUpperCase()} (${tags.split(' ').map(ownName).join(', ')})
      </option>`,
  );
  const onChange = (event: Event): void => choice.choose((event.target as HTMLSelectElement).value);
  return html`<label part="encoding" class="screen-only">
    ${say('chooseEncoding')}
    <select @change=${onChange}>
      ${options}
    </select>
  </label>`;
}

export const encodingStyles = css`
  [part='encoding'] {
    display: grid;
    gap: 4px;
    padding: 4px;
  }
  [part='encoding'] select {
    width: 100%;
    min-height: 44px;
    padding: 0 8px;
    border: 1px solid color-mix(in srgb, currentColor 28%, transparent);
    border-radius: var(--_radius);
    color: inherit;
    background: none;
    font: inherit;
    font-size: max(1em, 16px);
  }
  [part='encoding'] option {
    color: CanvasText;
    background: Canvas;
  }
`;
