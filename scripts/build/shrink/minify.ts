// Three minifiers, as each finds what the others miss.
import { transform } from 'esbuild';
import { minify as terse } from 'terser';
import uglify from 'uglify-js';
import { PRIVATE_NAME } from './private-names.js';
import { dropUnusedMembers } from './unused-members.js';

/** Reading a property can do work here: see `Table.session`. */
const COMPRESS = { passes: 4, pure_getters: false, keep_fargs: false };

/** One keyword compresses better than three. The top-level `var`s are esbuild's, for `const`. */
export const withLetOnly = (joined: string): string =>
  joined.replace(/^var |^( *(?:for \()?)const /gm, '$1let ');

export function withShortStyleNames(script: string): string {
  const privateProperty = /--_[\w-]+/g;
  const names = [...new Set(script.match(privateProperty))];
  return script.replace(privateProperty, (name) => `--_${(names.indexOf(name) + 10).toString(36)}`);
}

/** Drops dead code, and then the members that only it used. */
export async function prune(script: string): Promise<string> {
  const compress = {
    ...COMPRESS,
    passes: 2,
    inline: 0,
    reduce_funcs: false,
    lhs_constants: false,
  } as const;
  const { code } = await terse(script, { module: true, ecma: 2020, mangle: false, compress });
  return dropUnusedMembers(code!, PRIVATE_NAME);
}

/** A classic script that defines these tags. */
export async function minify(script: string, tags: string[]): Promise<string> {
  const mangled = await transform(script, {
    format: 'esm',
    target: 'es2022',
    minify: true,
    mangleProps: PRIVATE_NAME,
  });
  // A repeated bundle must stop before Lit loads: under Trusted Types, a second Lit throws.
  const isNeeded = tags.map((tag) => `!customElements.get("${tag}")`).join('||');
  const { code } = await terse(`if(${isNeeded})(()=>{"use strict";${mangled.code}})()`, {
    ecma: 2020,
    compress: { ...COMPRESS, lhs_constants: false, unsafe_arrows: true },
    format: { ascii_only: true },
  });
  return code!;
}

/** Chiefly, lets variables that are never live together share a name. */
export function mergeVariables(script: string): string {
  // What is turned off here makes the text shorter, but less alike, and so larger after gzip.
  const compress = { ...COMPRESS, inline: 1, varify: false, functions: false, comparisons: false };
  const { code, error } = uglify.minify(script, {
    module: false,
    compress: compress as uglify.CompressOptions,
    output: { ascii_only: true },
  });
  if (error) throw error;
  return code;
}
