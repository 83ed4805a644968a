// HTML as text, for snippets.

/** Attribute values by name. An empty one is a bare attribute. */
export type Values = Record<string, string>;

const ENTITIES: Record<string, string> = { '&': 'amp', '"': 'quot', '<': 'lt', '>': 'gt' };

export const entity = (character: string): string =>
  `&${ENTITIES[character] ?? `#${character.codePointAt(0)}`};`;

/**
 * Pure ASCII on one line, which neither a page's encoding nor its editor can change. Site generators
 * would take a brace for the start of their own code.
 */
export const escapeHtml = (text: string): string => text.replace(/[&"<>{}]|[^ -~]/gu, entity);

const attribute = ([name, value]: [string, string]): string =>
  value ? ` ${name}="${escapeHtml(value)}"` : ` ${name}`;

export const element = (name: string, values: Values, content = ''): string =>
  `<${name}${Object.entries(values).map(attribute).join('')}>${content}</${name}>`;
