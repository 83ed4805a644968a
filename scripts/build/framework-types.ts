// `parlor-games/react` and `parlor-games/vue`: types only, which declare the tags to each framework.
// Of the stock generators, @wc-toolkit/jsx-types augments many frameworks at once, and
// custom-element-vuejs-integration wraps each event's type twice.
import { elementsOf, type Manifest } from './manifest.js';
import type { ElementDeclaration, Named } from './manifest-schema.js';
import { commentFor, writeDeclarations } from './print.js';

const declareListener = (suffix: string, event: Named): string =>
  `on${suffix}?: ((event: Games.GameEventMap['${event.name}']) => void) | undefined;`;

const declareProp = (element: ElementDeclaration, name: string, property: string): string =>
  `'${name}'?: Games.${element.name}['${property}'];`;

function declareReactTag(element: ElementDeclaration): string {
  const type = `Games.${element.name}`;
  const props = element.attributes.flatMap((attribute) => {
    const { name, fieldName } = attribute;
    const description = `\`${name}\` as a property. It is lost in server rendering.`;
    return [
      commentFor(attribute) + declareProp(element, name, fieldName),
      ...(name === fieldName
        ? []
        : [commentFor({ description }) + declareProp(element, fieldName, fieldName)]),
    ];
  });
  const listeners = element.events.map((event) => {
    const description = `${event.description} Hydration does not attach it: there, use a ref.`;
    return commentFor({ description }) + declareListener(event.name, event);
  });
  return `${commentFor(element)}'${element.tagName}': DetailedHTMLProps<HTMLAttributes<${type}>, ${type}> & {
${[...props, ...listeners].join('\n')}
};`;
}

/** Vue's tools read a tag's props and events from the `$props` of a constructor. */
function declareVueTag(element: ElementDeclaration): string {
  const props = element.attributes.map(
    (one) => commentFor(one) + declareProp(element, one.fieldName, one.fieldName),
  );
  const listeners = element.events.map((event) => {
    const name = event.name.replace(/^./, (letter) => letter.toUpperCase());
    return commentFor(event) + declareListener(name, event);
  });
  return `${commentFor(element)}'${element.tagName}': new () => Games.${element.name} & {
/** @deprecated For template checking only: the element has no such property. */
$props: Omit<HTMLAttributes, 'onError'> & PublicProps & {
${[...props, ...listeners].join('\n')}
};
};`;
}

const declareReact = (elements: ElementDeclaration[]): string => `
import type { DetailedHTMLProps, HTMLAttributes } from 'react';

declare module 'react' {
namespace JSX {
interface IntrinsicElements {
${elements.map(declareReactTag).join('\n')}
}
}
}`;

const declareVue = (elements: ElementDeclaration[]): string => `
import type { HTMLAttributes, PublicProps } from 'vue';

declare module 'vue' {
interface GlobalComponents {
${elements.map(declareVueTag).join('\n')}
}
}`;

export function buildFrameworkTypes(manifest: Manifest): void {
  const importGames = `import type * as Games from './games.js';`;
  writeDeclarations('react', importGames, declareReact(elementsOf(manifest)));
  writeDeclarations('vue', importGames, declareVue(elementsOf(manifest)));
}
