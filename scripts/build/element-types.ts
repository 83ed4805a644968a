// The compiler's declarations would publish the base classes. These show each element as a plain
// HTMLElement with the members of the manifest, and nothing else.
import { buildCoreTypes } from './core-types.js';
import { elementsOf, gameElementsOf, type Manifest } from './manifest.js';
import type { ElementDeclaration, Field, Method } from './manifest-schema.js';
import { commentFor, signatureOf, writeDeclarations } from './print.js';
import { globalBlocksOf, publicTypesOf, type Source, type TypeDeclaration } from './source.js';

/** The DOM already types `error`, so ours cannot be added to the global event map. */
const isGlobal = ({ name }: { name: string }): boolean => name !== 'error';

const isCore = (type: TypeDeclaration): boolean => pathOf(type).startsWith('core/');

const pathOf = (type: TypeDeclaration): string =>
  type.getSourceFile().fileName.replace(/.*\/src\/(.*)\.ts$/, '$1');

function declareMember(member: Field | Method): string {
  if (member.kind === 'method') return `${commentFor(member)}${signatureOf(member)};`;
  const field = `${member.name}: ${member.type.text}`;
  if (member.readonly) return `${commentFor(member)}readonly ${field};`;
  // As in the platform's own fields, `value` has one even without its attribute.
  return `${commentFor(member)}${field}${member.name === 'value' ? '' : ' | undefined'};`;
}

const declareListeners = (method: string, options: string): string => `
${method}<K extends keyof GameEventMap>(type: K, listener: (this: this, event: GameEventMap[K]) => unknown, options?: boolean | ${options}): void;
${method}(type: string, listener: EventListenerOrEventListenerObject, options?: boolean | ${options}): void;`;

const declareClass = (element: ElementDeclaration): string => `
${commentFor(element)}export declare class ${element.name} extends HTMLElement {
${element.members.map(declareMember).join('\n')}
${declareListeners('addEventListener', 'AddEventListenerOptions')}
${declareListeners('removeEventListener', 'EventListenerOptions')}
}`;

function declareEvents(elements: ElementDeclaration[]): string {
  const events = [...new Map(elements.flatMap((one) => one.events).map((one) => [one.name, one]))];
  const list = (global: boolean): string =>
    events
      .filter(([, event]) => isGlobal(event) === global)
      .map(([name, event]) => `${commentFor(event)}${name}: ${event.type.text};`)
      .join('\n');
  return `
export interface GameEventMap extends Omit<HTMLElementEventMap, 'error'> {\n${list(false)}\n}

declare global {\ninterface GlobalEventHandlersEventMap {\n${list(true)}\n}\n}`;
}

function declareTypes(types: TypeDeclaration[]): string[] {
  return [
    ...types
      .filter(isCore)
      .flatMap((type) => [
        `import type { ${type.name.text} } from './${pathOf(type)}.js';`,
        `export type { ${type.name.text} };`,
      ]),
    ...types.filter((type) => !isCore(type)).map((type) => type.getFullText()),
  ];
}

export function buildTypes(source: Source, manifest: Manifest): void {
  const elements = elementsOf(manifest);
  const games = gameElementsOf(manifest);
  const types = new Set(elements.flatMap((element) => publicTypesOf(source, element)));
  buildCoreTypes([...types].filter(isCore).map((type) => type.getSourceFile().fileName));
  writeDeclarations(
    'games',
    ...declareTypes([...types]),
    ...elements.map(declareClass),
    declareEvents(games),
    ...globalBlocksOf(source).map((block) => block.getFullText()),
  );
  for (const { tagName, name } of elements) {
    const typeNames = [...source.exportsOf(tagName).keys()].filter((one) => one !== name);
    writeDeclarations(
      tagName,
      `import { ${name} } from './games.js';`,
      `export { ${name} };`,
      `export type { ${typeNames.join(', ')} } from './games.js';`,
      `declare global { interface HTMLElementTagNameMap { '${tagName}': ${name} } }`,
    );
  }
  writeDeclarations('index', ...games.map(({ tagName }) => `export * from './${tagName}.js';`));
}
