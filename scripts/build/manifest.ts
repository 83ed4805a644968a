// The custom-elements manifest. The typings, the editor data and the reference pages come from it.
import ts from 'typescript';
import { TAGS } from './games.js';
import type { ElementDeclaration, Field, Manifest, Method, Named } from './manifest-schema.js';
import {
  alternativesOf,
  descriptionOf,
  lineageOf,
  type Member,
  openSource,
  publicMembersOf,
  type Source,
  tagsOf,
} from './source.js';

export type { Manifest };

export interface GameAttribute {
  name: string;
  property: string;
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
  className: string;
  description: string;
  attributes: GameAttribute[];
}

function describeMember(source: Source, member: Member): Field | Method {
  const name = member.name.getText();
  const description = descriptionOf(member);
  const typeOf = ({ type }: { type?: ts.TypeNode }): { text: string } => {
    if (!type || !description) throw Error(`Give ${name} types and a description, or @internal`);
    return { text: alternativesOf(source, type).join(' | ') };
  };
  if (ts.isMethodDeclaration(member)) {
    const parameters = member.parameters.map((parameter) => ({
      name: parameter.name.getText(),
      type: typeOf(parameter),
      ...((parameter.questionToken ?? parameter.initializer) && { optional: true }),
    }));
    return { kind: 'method', name, description, parameters, return: { type: typeOf(member) } };
  }
  const [attribute] = tagsOf(member, 'attr');
  const field = { kind: 'field', name, description, type: typeOf(member) } as const;
  return attribute
    ? { ...field, attribute, default: tagsOf(member, 'default')[0] }
    : { ...field, readonly: true };
}

/** Reads a tag's text of the form `{type} name - description`, where the type is optional. */
function describeTag(text: string): Named {
  const match = /^(?:{(.+?)} )?(.+?) - (.+)$/.exec(text);
  if (!match) throw Error(`Expected "name - description" in the JSDoc tag "${text}"`);
  const [, type, name, description] = match;
  return { name, description, ...(type && { type: { text: type } }) };
}

function describeElement(source: Source, tag: string): ElementDeclaration {
  const node = [...source.exportsOf(tag).values()].find((one) => tagsOf(one, 'tag')[0] === tag);
  if (!node) throw Error(`src/${tag}.ts exports no class marked "@tag ${tag}"`);
  const lineage = lineageOf(source, node);
  const members = publicMembersOf(lineage).map((member) => describeMember(source, member));
  const listed = (name: string): Named[] =>
    lineage.flatMap((one) => tagsOf(one, name)).map(describeTag);
  return {
    kind: 'class',
    customElement: true,
    name: lineage[0].name!.text,
    tagName: tag,
    description: descriptionOf(node),
    superclass: { name: 'HTMLElement', package: 'global:' },
    attributes: members
      .filter((member): member is Field => 'attribute' in member)
      .map(({ attribute, name, description, type, default: initial }) => ({
        name: attribute!,
        fieldName: name,
        description,
        type,
        default: initial,
      })),
    members,
    events: listed('fires').map((event) => ({ type: { text: 'Event' }, ...event })),
    slots: listed('slot'),
    cssParts: listed('csspart'),
    cssProperties: listed('cssprop'),
    cssStates: listed('cssstate'),
    keys: listed('key'),
  };
}

export function buildManifest(source = openSource()): Manifest {
  return {
    schemaVersion: '2.1.0',
    modules: TAGS.map((tag) => {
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

export const keywordsOf = (type: string): string[] =>
  [...type.matchAll(/'([^']*)'/g)].map(([, word]) => word).filter(Boolean);

/** What a form or a shortcode needs to know of each game. */
export const gamesOf = (manifest: Manifest): GameSummary[] =>
  elementsOf(manifest).map(({ tagName, name, description, attributes }) => ({
    tag: tagName,
    className: name,
    description,
    attributes: attributes.map((attribute) => {
      const keywords = keywordsOf(attribute.type.text);
      return {
        name: attribute.name,
        property: attribute.fieldName,
        type: attribute.type.text,
        default: attribute.default,
        description: attribute.description,
        ...(keywords.length > 0 && { keywords }),
      };
    }),
  }));
