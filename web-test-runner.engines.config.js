import { firefoxOptions } from './test/support/browsers.js';
import { puppeteerLauncher, testRunnerConfig } from './test/support/test-runner.js';
import { WebKitLauncher } from './test/support/webkit/launcher.js';

const launchers = {
  firefox: () => puppeteerLauncher(firefoxOptions()),
  webkit: () => new WebKitLauncher(),
};

const chosen = process.env.PARLOR_ENGINE;
if (!Object.hasOwn(launchers, chosen)) {
  throw new Error(`PARLOR_ENGINE is "${chosen}"; it can be firefox or webkit.`);
}

export default await testRunnerConfig([launchers[chosen]()]);
