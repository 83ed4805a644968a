// Installs what a fresh clone lacks. It runs before `npm ci` has, so it imports no package.
import { ensureNodeModules } from './setup/node-modules.js';
import { ensureTools } from './setup/system-packages.js';
import { allTools, chromium, codeSniffer } from './setup/tools.js';

const toolsByFlag = new Map([
  [undefined, []],
  ['--browser', [chromium]],
  ['--php', [codeSniffer]],
  ['--all', allTools],
]);

try {
  const [flag, ...extra] = process.argv.slice(2);
  if (!toolsByFlag.has(flag) || extra.length) {
    throw new Error('Usage: node scripts/setup.js [--browser | --php | --all]');
  }
  ensureNodeModules();
  ensureTools(toolsByFlag.get(flag));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
