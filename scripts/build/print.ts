// Prints parts of the manifest as TypeScript.
import { writeFileSync } from 'node:fs';
import ts from 'typescript';
import type { Method } from './manifest-schema.js';

export function commentFor(item: { description: string; default?: string }): string {
  const initial = item.default ? ` @default ${item.default}` : '';
  return `/** ${item.description}${initial} */\n`;
}

export function signatureOf({ name, parameters = [], return: result }: Method): string {
  const list = parameters.map((one) => {
    const mark = one.optional || one.default ? '?' : '';
    return `${one.name}${mark}: ${one.type.text}`;
  });
  return `${name}(${list.join(', ')}): ${result.type.text}`;
}

/** Writes `dist/esm/<name>.d.ts`, indented, since "go to definition" shows it to users. */
export function writeDeclarations(name: string, ...parts: string[]): void {
  const file = ts.createSourceFile(`${name}.d.ts`, parts.join('\n'), ts.ScriptTarget.Latest);
  writeFileSync(`dist/esm/${file.fileName}`, ts.createPrinter().printFile(file));
}
