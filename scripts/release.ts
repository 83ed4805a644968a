// Writes all that a release offers to release/.
import { execSync } from 'node:child_process';
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { measure } from '../demo/plugin/facts.js';
import { DOWNLOADS } from '../demo/plugin/paths.js';
import { siteForDisk } from './release/site-for-disk.js';

const run = (command: string): unknown => execSync(command, { stdio: 'inherit' });

rmSync('release', { recursive: true, force: true });
mkdirSync('release');

// Packing builds dist/ afresh, so everything below is of that one build.
run('npm pack --pack-destination release --loglevel warn');
for (const name of DOWNLOADS) cpSync(`dist/${name}`, `release/${name}`);

const scripts = DOWNLOADS.filter((name) => name.endsWith('.js'));
const hashes = Object.fromEntries(scripts.map((name) => [name, measure(name).integrity]));
writeFileSync('release/integrity.json', `${JSON.stringify(hashes, null, 2)}\n`);

run('npm run build:site -- --logLevel warn');
writeFileSync('release/parlor-site.zip', zipSync({ 'parlor-site': siteForDisk('site') }));

console.log('The release is in release/, and the site for a web server in site/.');
