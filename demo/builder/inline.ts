// A game with all that it needs inside the markup.
import { gzipSync, strToU8 } from 'fflate';
import { decodeFile, encodingLabel } from '../../src/core/gomoku/formats/encoding.js';
import { isRenLib } from '../../src/core/gomoku/formats/renlib-layout.js';
import { element, type Values } from '../shared/markup.js';
import { builtText } from './built-files.js';
import { dataUrlOf, shrunkPicture } from './data-urls.js';
import { packOf } from './languages.js';
import { pageOf } from './page.js';
import { type Embed, figureOf, styleOf } from './snippets.js';
import type { Picture } from './state.js';
import { uploads } from './uploads.js';

/** Food is one cell wide. */
const FOOD_SIDE = 160;

export interface Parts {
  /** The element, with its pictures. */
  markup: string;
  /** The language pack, if one is needed, and the game's script. It holds no text of the author's. */
  code: string;
}

/**
 * The data goes in `srcset`. A game stores and knows a picture by its `src`, so that stays a short
 * name, which is the same at any size and in any folder, and is never fetched.
 */
async function filledFigure(picture: Picture, side: number): Promise<string> {
  const upload = uploads.get(picture.image);
  if (!upload) return figureOf(picture, true);
  const named = { ...picture, image: `cid:${picture.image}` };
  return figureOf(named, true, await shrunkPicture(upload, side));
}

/** A game file goes in as its text, whatever its encoding was. RenLib's is binary. */
async function withGameFile(values: Values): Promise<Values> {
  const { src, encoding = '', ...others } = values;
  const file = uploads.get(src)?.file;
  if (!file) return values;
  const bytes = new Uint8Array(await file.arrayBuffer());
  const { text } = decodeFile(bytes, encodingLabel.parse(encoding));
  if (isRenLib(text)) return { ...values, src: await dataUrlOf(file) };
  return { ...others, position: text.trim() };
}

async function markupOf(embed: Embed, side: number): Promise<string> {
  const { image, ...values } = await withGameFile(embed.values);
  const food = uploads.get(values['food-image']);
  if (food) values['food-image'] = await shrunkPicture(food, FOOD_SIDE);
  const pictures = image ? [{ image, caption: '' }] : embed.pictures;
  const figures = await Promise.all(pictures.map((picture) => filledFigure(picture, side)));
  return element(embed.tag, { ...values, style: styleOf(embed) }, figures.join(''));
}

/** @param side the longest that a picture's side may be, in pixels */
export async function partsOf(embed: Embed, side: number): Promise<Parts> {
  const names = [packOf(embed.values.lang) ?? [], `${embed.tag}.js`].flat();
  const scripts = await Promise.all(names.map(builtText));
  return { markup: await markupOf(embed, side), code: scripts.join('\n') };
}

/** Its script is in the clear, as mail filters distrust a page that unpacks code. */
export const fileOf = (embed: Embed, { markup, code }: Parts): string =>
  pageOf(embed, `${markup}\n<script>${code}</script>`);

/**
 * Its script is gzipped and in base64. Blogs and site generators would rewrite plain code at an `&&` or
 * a `{{`, and hosts limit a block's length.
 */
export async function blockOf({ markup, code }: Parts): Promise<string> {
  const gzipped = await dataUrlOf(new Blob([gzipSync(strToU8(code), { mtime: 0 })]));
  const script = [
    '/*! Parlor (MIT) with Lit (BSD-3-Clause), gzipped with their notices. */',
    `new Response(new Blob([Uint8Array.from(atob('${gzipped.split(',')[1]}'), (byte) => byte.charCodeAt(0))])`,
    ".stream().pipeThrough(new DecompressionStream('gzip'))).text()",
    ".then((text) => document.head.append(Object.assign(document.createElement('script'), { text })));",
  ];
  return `${markup}\n<script>${script.join('')}</script>`;
}
