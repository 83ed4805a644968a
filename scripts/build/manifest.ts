// The custom-elements manifest. The typings, the editor data and the reference pages come from it.
import { EDITOR, TAGS } from '../../games.js';
import { analyzeElement } from './analyzer.js';
import type { ElementDeclaration, Field, Manifest, Method } from './manifest-schema.js';
import { classFilesOf, openSource, type Source, withAliasesWrittenOut } from './source.js';

export type { Manifest };

export interface GameAttribute {
  name: string;
  /** The property's TypeScript type with its aliases written out, as in `'wall' | 'wrap'`. */
  type: string;
  default: string | undefined;
  /** One line of Markdown. */
  description: string;
  /** The fixed words that it takes. `type` says whether it takes anything else. */
  keywords?: string[];
}

export interface GameSummary {
  tag: string;
  description: string;
  attributes: GameAttribute[];
}

/** The analyzer makes a field of whatever a constructor assigns, even of an `@internal` one. */
const isGuessed = (member: Field | Method): boolean =>
  member.kind === 'field' && !member.attribute && !member.description;

const isPublic = (member: Field | Method): boolean =>
  !member.static && (member.privacy ?? 'public') === 'public' && !isGuessed(member);

function assertDocumented(member: Field | Method): void {
  const type = member.kind === 'method' ? member.return?.type : member.type;
  if (type && member.description) return;
  throw Error(`Give ${member.name} a type and a description, or mark it @internal`);
}

/** An element as pages see it: a plain HTML element, with no trace of its base classes. */
function describeElement(source: Source, tag: string): ElementDeclaration {
  const element = analyzeElement(classFilesOf(source, tag).map(({ fileName }) => fileName));
  if (element?.tagName !== tag) throw Error(`Mark the class of <${tag}> with "@tag ${tag}"`);
  const members = element.members.filter(isPublic);
  members.forEach(assertDocumented);

  const publish = (key: string, value: string): string | undefined => {
    if (key === 'inheritedFrom' || key === 'privacy') return undefined;
    if (key === 'description') return value.replace(/\s+/g, ' ').trim();
    if (key !== 'text') return value;
    // Every attribute may be left out, so its type need not say so.
    return withAliasesWrittenOut(source, tag, value.replace(/ \| undefined$/, ''));
  };
  const superclass = { name: 'HTMLElement', package: 'global:' };
  return JSON.parse(JSON.stringify({ ...element, superclass, members }, publish));
}

export function buildManifest(source = openSource()): Manifest {
  return {
    schemaVersion: '2.1.0',
    modules: [...TAGS, EDITOR].map((tag) => {
      const element = describeElement(source, tag);
      const path = `dist/esm/${tag}.js`;
      const declaration = { name: element.name, module: path };
      return {
        kind: 'javascript-module',
        path,
        declarations: [element],
        exports: [
          { kind: 'js', name: element.name, declaration },
          { kind: 'custom-element-definition', name: tag, declaration },
        ],
      };
    }),
  };
}

export const elementsOf = (manifest: Manifest): ElementDeclaration[] =>
  manifest.modules.flatMap(({ declarations }) => declarations);

export const gameElementsOf = (manifest: Manifest): ElementDeclaration[] =>
  elementsOf(manifest).filter(({ tagName }) => tagName !== EDITOR);

export const keywordsOf = (type: string): string[] =>
  [...type.matchAll(/'([^']*)'/g)].map(([, word]) => word).filter(Boolean);

/** What a form or a shortcode needs to know of an element. */
export const summaryOf = ({
  tagName,
  description,
  attributes,
}: ElementDeclaration): GameSummary => ({
  tag: tagName,
  description,
  attributes: attributes.map((attribute) => {
    const keywords = keywordsOf(attribute.type.text);
    return {
      name: attribute.name,
      type: attribute.type.text,
      default: attribute.default,
      description: attribute.description,
      ...(keywords.length > 0 && { keywords }),
    };
  }),
});

export const gamesOf = (manifest: Manifest): GameSummary[] =>
  gameElementsOf(manifest).map(summaryOf);
