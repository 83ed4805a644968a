// The list of message keys, as Markdown.
import { EDITOR, GAMES } from '../../games.js';
import * as en from '../../src/i18n/en.js';
import type { Group } from '../../src/i18n/language-pack.js';
import type { Message, Messages } from '../../src/i18n/translate.js';
import { code, escapeMarkup, table } from './markdown.js';

/** A game's group of messages has the name of its folder in src/core. */
const GROUP_TITLES: Record<string, string> = {
  common: 'All games',
  turns: '`<gomoku-board>` and `<slide-puzzle>`',
  ...Object.fromEntries(GAMES.map(({ name, tag }) => [name, code(`<${tag}>`)])),
  editor: code(`<${EDITOR}>`),
};

function spell(message: Message): string {
  if (typeof message === 'string') return message;
  return Object.entries(message)
    .map(([category, text]) => `${code(category)}: ${text}`)
    .join('; ');
}

function messagesTable(messages: Messages): string {
  const rows = Object.entries(messages).map(([key, message]) => [
    code(key),
    escapeMarkup(spell(message)),
  ]);
  return table(['Key', 'English'], rows);
}

const section = ([group, title]: [string, string]): string =>
  `## ${title}\n\n${messagesTable(en[group as Group])}`;

export const messagesPage = (): string => `# Messages

<!-- Written by \`npm run docs\` from src/i18n/en.ts. -->

The keys for [\`parlorMessages\`](theming.md#languages). \`{name}\` in a text stands for a value.

${Object.entries(GROUP_TITLES).map(section).join('\n\n')}

## Errors

An error's code is its key. \`{@name}\` stands for the text of another code;
unless that one is translated too, the whole error is shown in English.

${messagesTable(Object.assign({}, ...Object.values(en.errors)))}
`;
