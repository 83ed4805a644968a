// A program of its own, so that the bundles can be finished side by side. It reads a joined script
// from its input, and takes the tags that the script defines as its arguments.
import { text } from 'node:stream/consumers';
import { arrange } from './arrange.js';
import { mergeVariables, minify, prune, withLetOnly, withShortStyleNames } from './minify.js';
import { tuneNames } from './tune-names.js';

const tags = process.argv.slice(2);
const joined = withShortStyleNames(withLetOnly(await text(process.stdin)));
// For all the games together, the slow steps would double the time of a build.
const script =
  tags.length > 1
    ? await minify(joined, tags)
    : tuneNames(arrange(mergeVariables(await minify(await prune(await prune(joined)), tags))));
if (/[^\n -~]/.test(script)) throw Error(`The script of ${tags.join()} is not pure ASCII`);
process.stdout.write(script);
