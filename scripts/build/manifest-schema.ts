// The part of the Custom Elements Manifest schema, version 2.1, that the games use.
import type { Export, Package, Privacy } from 'custom-elements-manifest/schema.js';

export interface Named {
  name: string;
  description: string;
  type?: { text: string };
}

export interface Attribute extends Required<Named> {
  fieldName: string;
  default?: string;
}

interface Member {
  static?: boolean;
  privacy?: Privacy;
}

export interface Field extends Required<Named>, Member {
  kind: 'field';
  attribute?: string;
  default?: string;
  readonly?: boolean;
}

export interface Method extends Named, Member {
  kind: 'method';
  parameters?: { name: string; type: { text: string }; optional?: boolean; default?: string }[];
  return: { type: { text: string } };
}

export interface ElementDeclaration extends Named {
  kind: 'class';
  customElement: true;
  tagName: string;
  superclass: { name: string; package: string };
  attributes: Attribute[];
  members: (Field | Method)[];
  events: Required<Named>[];
  slots: Named[];
  cssParts: Named[];
  cssProperties: Named[];
  cssStates: Named[];
  /** Parlor's addition to the schema: what each key does. */
  keys: Named[];
}

export interface Manifest extends Package {
  modules: {
    kind: 'javascript-module';
    path: string;
    declarations: ElementDeclaration[];
    exports: Export[];
  }[];
}
