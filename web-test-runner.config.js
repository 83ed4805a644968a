import { chromiumOptions } from './test/support/browsers.js';
import { puppeteerLauncher, testRunnerConfig } from './test/support/test-runner.js';

export default await testRunnerConfig([puppeteerLauncher(chromiumOptions())]);
