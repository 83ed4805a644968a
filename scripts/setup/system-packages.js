import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { findProgram } from './programs.js';

const installScript = fileURLToPath(new URL('apt-install.sh', import.meta.url));

const missingOf = (tools) => tools.filter((tool) => !tool.isPresent());
const packagesOf = (tools) => tools.flatMap((tool) => tool.packages);

/** The words that run a command as root without asking for a password, if there are any. */
function rootPrefix() {
  if (process.getuid?.() === 0) return [];
  if (spawnSync('sudo', ['-n', 'true']).status === 0) return ['sudo', '-n'];
}

function tryToInstall(packages) {
  const prefix = findProgram('apt-get') && rootPrefix();
  if (!prefix) return;
  console.log(`Installing with apt-get: ${packages.join(' ')}`);
  const [program, ...args] = [...prefix, 'sh', installScript, ...packages];
  spawnSync(program, args, { stdio: ['ignore', 'inherit', 'inherit'] });
}

export function ensureTools(tools) {
  const absent = missingOf(tools);
  if (!absent.length) return;
  tryToInstall(packagesOf(absent));

  const missing = missingOf(absent);
  if (!missing.length) return;
  throw new Error(
    [
      'The tests need these, and they could not be installed:',
      ...missing.map((tool) => `  - ${tool.name}`),
      'Install them and try again. On Debian:',
      `  sudo apt-get install --no-install-recommends ${packagesOf(missing).join(' ')}`,
    ].join('\n'),
  );
}
