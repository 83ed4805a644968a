// The stock custom-element-vs-code-integration leaves out defaults, and offers `''` as a value.
import { writeFileSync } from 'node:fs';
import { elementsOf, type GameAttribute, type Manifest, summaryOf } from './manifest.js';

const markdown = (value: string): object => ({ kind: 'markdown', value });

function describeAttribute(attribute: GameAttribute): object {
  const { name, type, description, keywords } = attribute;
  const initial = attribute.default ? `\n\nDefault: \`${attribute.default}\`` : '';
  return {
    name,
    description: markdown(description + initial),
    values: keywords?.map((keyword) => ({ name: keyword })),
    // The value set "v" makes the editor complete the name without `=""`.
    valueSet: !keywords && type.includes('boolean') ? 'v' : undefined,
  };
}

/** Completion and hover text for HTML, in VS Code's custom data format. */
export function buildEditorData(manifest: Manifest): void {
  const tags = elementsOf(manifest)
    .map(summaryOf)
    .map(({ tag, description, attributes }) => ({
      name: tag,
      description: markdown(description),
      attributes: attributes.map(describeAttribute),
    }));
  writeFileSync('dist/html-custom-data.json', JSON.stringify({ version: 1.1, tags }, null, 2));
}
