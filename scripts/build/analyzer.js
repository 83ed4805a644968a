// The standard analyzer, with a plugin for Parlor's `@key` tag. It publishes no types for this use.
import { readFileSync } from 'node:fs';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';

/** Reads `@key Space, Enter - What they do.` */
function readKey({ comment }) {
  const [name, ...description] = comment.split(' - ');
  return { name, description: description.join(' - ') };
}

/**
 * The declaration of the class marked `@tag`, with all that it inherits.
 *
 * @param {string[]} paths The files of the class and of its base classes.
 * @returns {import('./manifest-schema.js').ElementDeclaration | undefined}
 */
export function analyzeElement(paths) {
  const keys = [];
  const keysPlugin = {
    name: 'parlor-keys',
    analyzePhase({ node }) {
      if (!ts.isClassDeclaration(node)) return;
      const tags = node.jsDoc?.at(-1).tags ?? [];
      keys.push(...tags.filter(({ tagName }) => tagName.text === 'key').map(readKey));
    },
  };
  const modules = paths.map((path) =>
    ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest, true),
  );
  const element = create({ modules, plugins: [...litPlugin(), keysPlugin] })
    .modules.flatMap(({ declarations }) => declarations)
    .find(({ tagName }) => tagName);
  return element && { ...element, keys };
}
