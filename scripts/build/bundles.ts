// docs/building.md explains the steps.
import { execFile } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { TAGS } from './games.js';
import { cached } from './shrink/cache.js';
import { enclose } from './shrink/enclose.js';
import { inlineKit } from './shrink/inline-kit.js';
import { join } from './shrink/join.js';
import { markPrivateNames } from './shrink/private-names.js';
import { typedSource } from './shrink/program.js';
import { rewrite, type Rule } from './shrink/rewrite.js';
import { trimmedLit } from './shrink/trim-lit.js';

/** The semicolon guards against a caching plugin that joins scripts. */
const PREAMBLE = '/*! Parlor, MIT. Lit, (c) Google LLC, BSD-3-Clause. */;';

async function finish(name: string, joined: string, tags: string[]): Promise<void> {
  const script = await cached(name, joined, async () => {
    const args = [...process.execArgv, 'scripts/build/shrink/finish.ts', ...tags];
    const running = promisify(execFile)(process.execPath, args);
    running.child.stdin!.end(joined);
    return (await running).stdout;
  });
  await writeFile(`dist/${name}`, `${PREAMBLE}\n${script}\n`);
}

/** The classic scripts: each game by itself, and all in one. */
export async function buildBundles(): Promise<void> {
  const program = typedSource();
  const lit = trimmedLit();
  const marking = markPrivateNames(program);
  const inlining = inlineKit(program.getTypeChecker());
  const joinWith = (modules: string[], ...rules: Rule[]): Promise<string> =>
    join(modules, (path) => rewrite(program.getSourceFile(path)!, ...rules), lit);

  const buildOne = async (tag: string): Promise<void> =>
    finish(`${tag}.js`, enclose(await joinWith([`${tag}.ts`], inlining, marking)), [tag]);

  async function buildAll(): Promise<void> {
    // With all the rules first, the elements' like code lies within the 32 kB that gzip looks back.
    const core = readdirSync('src/core', { recursive: true, encoding: 'utf8' })
      .filter((path) => path.endsWith('.ts'))
      .map((path) => `core/${path}`)
      .sort();
    const modules = [...core, ...TAGS.map((tag) => `${tag}.ts`)];
    await finish('parlor.js', await joinWith(modules, marking), TAGS);
  }

  await Promise.all([...TAGS.map(buildOne), buildAll()]);
}
