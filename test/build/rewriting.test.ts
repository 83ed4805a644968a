// The steps that rewrite the typed source. The element tests show that the bundles then work.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import ts from 'typescript';
import { describe, expect, it } from 'vitest';
import { inlineKit } from '../../scripts/build/shrink/inline-kit.js';
import { join } from '../../scripts/build/shrink/join.js';
import { markPrivateNames } from '../../scripts/build/shrink/private-names.js';
import { typedSource } from '../../scripts/build/shrink/program.js';
import { nodesIn, rewrite } from '../../scripts/build/shrink/rewrite.js';
import { shrinkTemplates } from '../../scripts/build/shrink/templates.js';
import { LIT_SOURCE, trimmedLit } from '../../scripts/build/shrink/trim-lit.js';

const source = typedSource();

describe('private names', () => {
  const marking = markPrivateNames(source);
  const marked = (path: string) => rewrite(source.getSourceFile(resolve(path))!, marking);

  /** As in `Control['options']`, which keeps its old name and leaves nothing in a script. */
  const isInTypeLookup = ({ file, start }: ts.Diagnostic) =>
    nodesIn(file!).some(
      (node) => ts.isIndexedAccessTypeNode(node) && node.indexType.getStart() === start,
    );

  it('are marked in every use or in none, so that the source still has no type error', () => {
    const program = typedSource((path) =>
      path.startsWith(resolve('src')) ? marked(path) : undefined,
    );
    const errors = program
      .getSourceFiles()
      .filter((file) => !file.isDeclarationFile)
      .flatMap((file) => program.getSemanticDiagnostics(file))
      .filter((error) => !isInTypeLookup(error))
      .map(
        ({ file, messageText }) =>
          `${file!.fileName}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`,
      );
    expect(errors).toEqual([]);
  });

  it('do not include a public member of the same name', () => {
    expect(marked('src/elements/snake-game/snake-game.ts')).toContain('score: game._score');
  });
});

describe('a controller', () => {
  const path = resolve('src/elements/shared/aids.ts');
  function inlined(addition: string) {
    const text = readFileSync(path, 'utf8') + addition;
    const program = typedSource((name) => (name === path ? text : undefined));
    return rewrite(program.getSourceFile(path)!, inlineKit(program.getTypeChecker()));
  }

  it('becomes variables, and its getters calls', () => {
    const text = inlined('const moves = (kit: Kit<Game>) => kit.table.game.moves;');
    expect(text).toContain('const moves = ()=>{return Table$game().moves}');
  });

  it('cannot be used as a value', () => {
    expect(() => inlined('const all = (kit: Kit<Game>) => [kit.table];')).toThrow(
      '`[kit.table]` uses a controller as a value',
    );
  });
});

describe('templates', () => {
  it('lose the spaces between tags, and keep those between words', () => {
    const written = 'html`<p class="a" title=${b}>\n  ${c} <b>d</b>\n  <input />\n</p>`';
    expect(shrinkTemplates(written)).toBe('html`<p class=a title=${b}>${c} <b>d</b><input></p>`');
  });

  it.each([
    ['<!-- ${a} -->', 'a comment'],
    ['<style>${a}</style>', 'a script, style'],
    ['<p>1 < ${a}</p>', 'a < that opens no tag'],
    ['<p title="a > b" id=${a}></p>', 'a > inside quotes'],
    ['<p title="${a}"></p>', 'a value in a tag'],
    ['<p title="a b=${a} c"></p>', 'a value in a tag'],
    ['<p id=c${a}></p>', 'a value in a tag'],
    ['<p id=${a}${b}></p>', 'a value in a tag'],
    ['<p ${a}></p>', 'a value in a tag'],
  ])('are refused where the trimmed Lit would go wrong: %s', (markup, feature) => {
    expect(() => shrinkTemplates(`html\`${markup}\``)).toThrow(`cannot render ${feature}`);
  });

  it('cannot import a directive', async () => {
    const joining = join(['index.ts'], () => "import 'lit/directives/live.js';", '');
    await expect(joining).rejects.toThrow('not lit/directives/live.js');
  });
});

it('names what a new Lit no longer has', () => {
  const lit = readFileSync(LIT_SOURCE, 'utf8');
  expect(() => trimmedLit(lit.replaceAll('isIterable', 'canIterate'))).toThrow(
    'Lit no longer has: isIterable(value)',
  );
});
