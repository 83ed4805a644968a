// Each element's reference page, as Markdown.
import { format, resolveConfig } from 'prettier';
import ts from 'typescript';
import { catalogOf, type Game } from '../../integrations/catalog.js';
import { buildManifest, gameElementsOf, gamesOf, keywordsOf } from './manifest.js';
import type { Attribute, ElementDeclaration, Field, Method, Named } from './manifest-schema.js';
import { code, table } from './markdown.js';
import { messagesPage } from './messages-page.js';
import { signatureOf } from './print.js';
import { alternativesOf, openSource, publicTypesOf, type Source } from './source.js';

function namesTable(heading: string, items: Named[], spell = code): string {
  const rows = items.map(({ name, description }) => [spell(name), description]);
  return rows.length ? table([heading, 'Meaning'], rows) : '';
}

/** The type in words: the page is for those who write no TypeScript too. */
function valuesOf({ type: { text } }: Attribute): string {
  const keywords = keywordsOf(text).map(code).join(', ');
  if (keywords) return `Keywords: ${keywords}.`;
  return text.includes('boolean') ? 'It needs no value.' : '';
}

const attributeRow = (attribute: Attribute): string[] => [
  code(attribute.name),
  `${attribute.description} ${valuesOf(attribute)}`,
  attribute.default ? code(attribute.default) : '',
];

const memberRow = (member: Field | Method): string[] => [
  code(member.kind === 'method' ? signatureOf(member) : `${member.name}: ${member.type.text}`),
  member.description,
];

const eventRow = ({ name, description, type }: Required<Named>): string[] => [
  code(name),
  description,
  code(type.text.replace(/^CustomEvent<(.*)>$/, '$1')),
];

/** The declarations of the types that `text` names, and of those that they name. */
function typesNamedIn(text: string, source: Source, element: ElementDeclaration): string {
  const declarations = publicTypesOf(source, element).map((type) => ({
    name: type.name.text,
    text: ts.isTypeAliasDeclaration(type)
      ? `type ${type.name.text} = ${alternativesOf(source, type.type).join(' | ')};`
      : type.getFullText().trim().replace('export ', ''),
  }));
  const named = new Set([text]);
  for (const one of named) {
    for (const [word] of one.replace(/\/\*\*.*?\*\//gs, '').matchAll(/\w+/g)) {
      const declaration = declarations.find(({ name }) => name === word);
      if (declaration) named.add(declaration.text);
    }
  }
  return [...named].slice(1).join('\n\n');
}

function controlsTable({ controls, prizeSpoilers, counters }: Game): string {
  const words = (names: string[]): string => names.map(code).join(', ');
  return table(
    ['Words', 'This game has'],
    [
      ['For `controls`', words(controls)],
      ['Of those, hidden by a prize', words(prizeSpoilers)],
      ['For `counters`', words(counters)],
    ],
  );
}

function pageFor(source: Source, element: ElementDeclaration, game: Game): string {
  const { tagName: tag, name, attributes, events } = element;
  const members = element.members
    .filter((member) => !('attribute' in member))
    .sort((one, other) => one.kind.localeCompare(other.kind))
    .map(memberRow);
  const typeNames = [...members.map(([type]) => type), ...events.map(({ type }) => type.text)];
  const spellKeys = (keys: string): string => keys.replace(/[^, ][^,]*/g, '<kbd>$&</kbd>');
  return `<!-- Generated from the JSDoc in src/elements by \`npm run docs\`. -->

# \`<${tag}>\`

${element.description}

\`\`\`html
<script src="${tag}.js" defer></script>
<${tag}></${tag}>
\`\`\`

\`parlor.js\` holds all the games. With a bundler, \`import 'parlor-games/${tag}'\`, which also
exports the class, \`${name}\`: see [the package, React and Vue](frameworks.md).

## Attributes

${table(['Attribute', 'Meaning', 'Default'], attributes.map(attributeRow))}

The browser's \`lang\` (own or inherited) chooses the language, and \`autofocus\` takes the keyboard
at once.

An attribute may change at any time. One that sets up the game, such as \`size\` or \`seed\`, starts a
new game; one that sets its look, such as \`image\` or \`width\`, keeps it. Keywords ignore case, and
a bare \`on\`/\`off\` attribute is on. A bad value gives the default, one console warning and an
\`error\` event.

Each attribute has a property (\`win-text\` is \`winText\`) that takes the same text, or a number or
boolean. Setting it leaves the attribute as it is.

## Controls

${controlsTable(game)}

[Controls](embedding.md#controls) says when each one shows.

## Properties and methods

These properties are read-only. Cells count from 0, from the top left.

${table(['Member', 'Meaning'], members)}

## Events

Each is a \`CustomEvent\`. All but \`error\` bubble, out of shadow roots too.

${table(['Event', 'When', '`detail`'], events.map(eventRow))}

## Keys

Keys work while the board has the focus.

${namesTable('Keys', element.keys, spellKeys)}

## Slots

${namesTable('Slot', element.slots)}

## Styling

${namesTable('CSS property', element.cssProperties)}

${namesTable('Part', element.cssParts, (part) => code(`::part(${part})`))}

${namesTable('State', element.cssStates, (state) => code(`:state(${state})`))}

## Types

\`\`\`ts
${typesNamedIn(typeNames.join(' '), source, element)}
\`\`\`
`;
}

/** The text of each page, by its path in the repository. */
export async function buildReference(): Promise<Map<string, string>> {
  const source = openSource();
  const options = { ...(await resolveConfig(import.meta.url)), parser: 'markdown' };
  const pages = new Map<string, string>();
  const manifest = buildManifest(source);
  const { games } = await catalogOf(gamesOf(manifest));
  for (const element of gameElementsOf(manifest)) {
    const page = pageFor(source, element, games[element.tagName]);
    pages.set(`docs/${element.tagName}.md`, await format(page, options));
  }
  return pages.set('docs/messages.md', await format(messagesPage(), options));
}
