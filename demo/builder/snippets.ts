import files from 'virtual:files';
import type { Game } from '../../integrations/catalog.js';
import { takesPictureSeries } from '../../integrations/series-days.js';
import { element, escapeHtml, type Values } from '../shared/markup.js';
import { quoteForWordPress, hugoParameters, shortcodeAttributes } from './shortcodes.js';
import { packOf } from './languages.js';
import { fluidBox, frameBox, proportionsOf, reservation, type Shape } from './space.js';
import { type Content, type Picture, withAddresses } from './state.js';
import { originalAddress, uploads } from './uploads.js';

/** It fetches the game's script and its language by itself. */
export const AUTOLOAD = 'autoload.js';

/** All that a snippet is written from. */
export interface Embed extends Content {
  tag: string;
  game: Game;
  shape: Shape;
  /** The download that the snippet needs. */
  file: string;
  /** Where the author has put the downloaded files. */
  folder: string;
  checksIntegrity: boolean;
  isDark: boolean;
}

export interface Form {
  title: string;
  /** When to use it, with code between backticks. */
  advice: string;
  /** The download that it needs. Without one, that is a script. */
  file?: string;
  /** Whether the snippet holds the address of that file. */
  linksFile: boolean;
  write(embed: Embed): string;
}

/** `hidden` and `loading` keep the browser from fetching every picture of a series. */
export function figureOf(
  { image, caption, date, size }: Picture,
  isHidden: boolean,
  srcset?: string,
): string {
  const data = srcset ? ` srcset="${srcset}"` : '';
  const shape = size ? ` width="${size.width}" height="${size.height}"` : '';
  const picture = `<img src="${escapeHtml(image)}"${data}${shape} alt="" loading="lazy">`;
  const words = caption && element('figcaption', {}, escapeHtml(caption));
  const attributes = { ...(isHidden && { hidden: '' }), ...(date && { 'data-date': date }) };
  return element('figure', attributes, picture + words);
}

function script({ folder, checksIntegrity }: Embed, file: string): string {
  const check = checksIntegrity && { integrity: files[file].integrity, crossorigin: 'anonymous' };
  return element('script', { src: folder + file, ...check, defer: '' });
}

export const styleOf = ({ game, shape, values }: Embed): string =>
  reservation(values.width ?? game.width, proportionsOf(game, shape), values.fit);

function withScripts(embed: Embed, name: string, attributesOf: (values: Values) => Values): string {
  const { file, folder } = embed;
  const { values, pictures } = withAddresses(embed, (address) =>
    uploads.has(address) ? folder + address : address,
  );
  const style = styleOf(embed);
  const figures = pictures.map((picture, index) => `\n  ${figureOf(picture, index > 0)}`);
  const children = figures.length ? `${figures.join('')}\n` : '';
  // The language comes first, so that no English shows meanwhile.
  const pack = file === AUTOLOAD ? undefined : packOf(values.lang);
  const scripts = [pack ?? [], file].flat().map((one) => script(embed, one));
  return [...scripts, element(name, { ...attributesOf(values), style }, children)].join('\n');
}

const placeholder = (embed: Embed): string =>
  withScripts(embed, 'div', (values) => {
    const data = Object.entries(values).map(([name, value]) => [`data-${name}`, value]);
    return { 'data-parlor': embed.tag, ...Object.fromEntries(data) };
  });

/** An iframe cannot grow, so reserve the prize's height: a button, and lines of text. */
function prizeRoom(values: Values): number {
  const buttons = ['win-code', 'win-href'].filter((name) => values[name]).length;
  return buttons * 48 + Math.ceil((values['win-text']?.length ?? 0) / 32) * 24;
}

function iframe({ tag, values, pictures, game, shape, folder, file, isDark }: Embed): string {
  const width = values.width ?? game.width;
  const pixels = /^([\d.]+)\s*(px)?$/i.exec(width)?.[1];
  const query = new URLSearchParams([['game', tag], ...Object.entries(values)]);
  for (const { image } of pictures) query.append('image', image);
  if (pictures.some(({ date }) => date)) {
    for (const { date = '' } of pictures) query.append('date', date);
  }
  if (!pixels) query.set('width', '100%');
  if (isDark) query.set('theme', 'dark');
  const { ratio, extra } = proportionsOf(game, shape);
  const proportions = { ratio, extra: extra + prizeRoom(values) };
  const frame = (box: Values): string =>
    element('iframe', {
      src: `${folder}${file}?${query}`,
      title: values.heading ?? game.title,
      allow: 'clipboard-write; fullscreen; web-share',
      // Tells the frame the article's address, for Share.
      referrerpolicy: 'no-referrer-when-downgrade',
      ...box,
      style: box.style + (isDark ? ';color-scheme:dark' : ''),
    });
  if (pixels) return frame(frameBox(Math.ceil(Number(pixels)), proportions, values.fit));
  const filling = frame({ style: 'border:0;position:absolute;inset:0;width:100%;height:100%' });
  return element('div', { style: fluidBox(width, proportions, values.fit) }, filling);
}

function wordPress(embed: Embed): string {
  const { tag, game } = embed;
  const { values } = withAddresses(embed, originalAddress);
  const end = values.series && takesPictureSeries(game) ? `\n[/${tag}]` : '';
  return `[${tag}${shortcodeAttributes(values, quoteForWordPress)}]${end}`;
}

function hugo(embed: Embed): string {
  const { values, pictures } = withAddresses(embed, originalAddress);
  const all = pictures.length ? { ...values, image: 'series/*' } : values;
  return `{{< ${embed.tag}${hugoParameters(all)} >}}`;
}

export const FORMS: Record<string, Form> = {
  html: {
    title: 'HTML',
    advice:
      'Paste it into any page. The `style` holds the game’s place, so nothing jumps as it loads. One script line serves all the games on a page.',
    linksFile: true,
    write: (embed) => withScripts(embed, embed.tag, (values) => values),
  },
  div: {
    title: '<div>',
    advice:
      'For editors that delete tags that they do not know. If yours deletes scripts too, put the script line in your theme.',
    linksFile: true,
    write: placeholder,
  },
  wordpress: {
    title: 'WordPress',
    advice:
      'Paste it into a Shortcode block. The plugin loads the script and holds the game’s place. Upload the picture to the media library, where the plugin finds it by name.',
    file: 'parlor-wordpress.zip',
    linksFile: false,
    write: wordPress,
  },
  hugo: {
    title: 'Hugo',
    advice:
      'Paste it into a Markdown file. The shortcode loads the script and holds the game’s place. A picture can sit in the page’s bundle.',
    file: 'parlor-hugo.zip',
    linksFile: false,
    write: hugo,
  },
  iframe: {
    title: 'iframe',
    advice:
      'For hosts that allow only frames. Put the download’s files on any site of yours. The frame takes the preview’s light or dark look.',
    file: 'embed.html',
    linksFile: true,
    write: iframe,
  },
};
