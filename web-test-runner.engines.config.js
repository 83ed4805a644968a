import { TAGS } from './games.js';
import { chromiumOptions, firefoxOptions } from './test/support/browsers.js';
import { puppeteerLauncher, testRunnerConfig } from './test/support/test-runner.js';
import { WebKitLauncher } from './test/support/webkit/launcher.js';

const ONE_GAME_SCRIPTS = TAGS.map((tag) => `${tag}.js`);

// `npm test` runs the source. Here the same tests run what ships.
const runs = {
  chromium: () => testRunnerConfig([puppeteerLauncher(chromiumOptions())], ONE_GAME_SCRIPTS),
  firefox: () => testRunnerConfig([puppeteerLauncher(firefoxOptions())], ['parlor.js']),
  webkit: () => testRunnerConfig([new WebKitLauncher()], ONE_GAME_SCRIPTS),
};

const chosen = process.env.PARLOR_ENGINE;
if (!Object.hasOwn(runs, chosen)) {
  throw new Error(`PARLOR_ENGINE is "${chosen}"; it can be chromium, firefox or webkit.`);
}

export default await runs[chosen]();
