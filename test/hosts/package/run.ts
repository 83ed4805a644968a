import { execFile } from 'node:child_process';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

export const checkout = fileURLToPath(new URL('../../..', import.meta.url));

// A user's shell has none of the variables that npm, Vitest or a git hook gives this process.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_local_prefix)|NODE_ENV$|VITEST|GIT_)/.test(name),
  ),
);

/** Runs a program and returns what it printed. If it fails, that is in the error. */
export async function run(cwd: string, program: string, ...args: string[]): Promise<string> {
  try {
    return (await promisify(execFile)(program, args, { cwd, env })).stdout;
  } catch (error) {
    const { message, stdout } = error as Error & { stdout: string };
    throw new Error(`${message}\n${stdout}`, { cause: error });
  }
}

const compilers = { tsc: 'typescript/bin/tsc', 'vue-tsc': 'vue-tsc/bin/vue-tsc.js' };

export const checkTypes = (project: string, compiler: keyof typeof compilers = 'tsc') =>
  run(checkout, 'node', createRequire(import.meta.url).resolve(compilers[compiler]), '-p', project);
