// Attributes as the shortcodes of WordPress and Hugo take them.
import { entity, type Values } from '../shared/markup.js';

/** A shortcode has no bare attributes. */
export const shortcodeAttributes = (values: Values, quote: (value: string) => string): string =>
  Object.entries(values)
    .map(([name, value]) => ` ${name}=${quote(value || 'true')}`)
    .join('');

/** WordPress ends a shortcode at a bracket, curls quotes and takes backslashes as escapes. */
export const quoteForWordPress = (value: string): string =>
  `"${value.replace(/[&"'<>[\]\\\n]/g, entity)}"`;

/** Hugo keeps backslashes and line breaks only between backticks, where a backtick cannot be. */
const cannotBeQuoted = (value: string): boolean => value.includes('`') && /[\\\n]/.test(value);

const quoteForHugo = (value: string): string =>
  /["\\\n]/.test(value) && !value.includes('`')
    ? `\`${value}\``
    : `"${value.replaceAll('"', '\\"')}"`;

const escapeForHugo = (value: string): string => `"${value.replace(/[&"`\\\n]/g, entity)}"`;

export const hugoParameters = (values: Values): string =>
  Object.values(values).some(cannotBeQuoted)
    ? `${shortcodeAttributes(values, escapeForHugo)} escaped=true`
    : shortcodeAttributes(values, quoteForHugo);
