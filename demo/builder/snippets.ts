import type { Game } from '../../integrations/catalog.js';
import type { Values } from './presets.js';
import { frameBox, proportionsOf, reservation, type Shape } from './space.js';

/** All that a snippet is written from. */
export interface Embed {
  tag: string;
  values: Values;
  game: Game;
  shape: Shape;
  /** Where the author has put the downloaded file. */
  url: string;
  integrity?: string;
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

const ENTITIES: Record<string, string> = { '&': 'amp', '"': 'quot', '<': 'lt', '>': 'gt' };

const entity = (character: string): string =>
  `&${ENTITIES[character] ?? `#${character.charCodeAt(0)}`};`;

const quoteForHtml = (value: string): string => `"${value.replace(/[&"<>\n]/g, entity)}"`;

/** WordPress ends a shortcode at a bracket, curls quotes and takes backslashes as escapes. */
const quoteForWordPress = (value: string): string =>
  `"${value.replace(/[&"'<>[\]\\\n]/g, entity)}"`;

/** Hugo keeps backslashes and line breaks only between backticks, where a backtick cannot be. */
const quoteForHugo = (value: string): string =>
  /["\\\n]/.test(value) && !value.includes('`')
    ? `\`${value}\``
    : `"${value.replace(/[\\\n]/g, ' ').replaceAll('"', '\\"')}"`;

const htmlAttributes = (values: Values): string =>
  Object.entries(values)
    .map(([name, value]) => (value ? ` ${name}=${quoteForHtml(value)}` : ` ${name}`))
    .join('');

/** A shortcode has no bare attributes. */
const shortcodeAttributes = (values: Values, quote: (value: string) => string): string =>
  Object.entries(values)
    .map(([name, value]) => ` ${name}=${quote(value || 'true')}`)
    .join('');

const element = (name: string, values: Values): string =>
  `<${name}${htmlAttributes(values)}></${name}>`;

function withScript(embed: Embed, name: string, attributes: Values): string {
  const { values, game, shape, url, integrity } = embed;
  const check = integrity && { integrity, crossorigin: 'anonymous' };
  const style = reservation(values.width ?? game.width, proportionsOf(game, shape));
  return `${element('script', { src: url, ...check, defer: '' })}\n${element(name, { ...attributes, style })}`;
}

function placeholder(embed: Embed): string {
  const data = Object.entries(embed.values).map(([name, value]) => [`data-${name}`, value]);
  return withScript(embed, 'div', { 'data-parlor': embed.tag, ...Object.fromEntries(data) });
}

function iframe({ tag, values, game, shape, url, isDark }: Embed): string {
  // A frame's height can be worked out only from a width in pixels.
  const { width: wanted, ...rest } = values;
  const pixels = /^([\d.]+)\s*(px)?$/i.exec(wanted ?? '')?.[1];
  const query = new URLSearchParams({ game: tag, ...rest });
  if (pixels) query.set('width', pixels);
  if (isDark) query.set('theme', 'dark');
  const box = frameBox(Math.ceil(parseFloat(pixels ?? game.width)), proportionsOf(game, shape));
  return element('iframe', {
    src: `${url}?${query}`,
    title: game.title,
    allow: 'clipboard-write; web-share',
    ...box,
    style: box.style + (isDark ? ';color-scheme:dark' : ''),
  });
}

export const FORMS: Record<string, Form> = {
  html: {
    title: 'HTML',
    advice:
      'Paste it into any page. The `style` holds the game’s place, so nothing jumps as it loads. One script line serves all the games on a page.',
    linksFile: true,
    write: (embed) => withScript(embed, embed.tag, embed.values),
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
    write: ({ tag, values }) => `[${tag}${shortcodeAttributes(values, quoteForWordPress)}]`,
  },
  hugo: {
    title: 'Hugo',
    advice:
      'Paste it into a Markdown file. The shortcode loads the script and holds the game’s place. A picture can sit in the page’s bundle.',
    file: 'parlor-hugo.zip',
    linksFile: false,
    write: ({ tag, values }) => `{{< ${tag}${shortcodeAttributes(values, quoteForHugo)} >}}`,
  },
  iframe: {
    title: 'iframe',
    advice:
      'For hosts that allow only frames. Put `embed.html` on any site of yours; relative pictures and links start from there. The frame takes the preview’s light or dark look, and a width in pixels.',
    file: 'embed.html',
    linksFile: true,
    write: iframe,
  },
};
