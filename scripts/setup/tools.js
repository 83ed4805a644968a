// What the tests need besides npm packages: how to tell that each is there, and Debian's packages.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findChromium, findFirefox, findProgram } from './programs.js';

const outputOf = (program, ...args) => spawnSync(program, args, { encoding: 'utf8' }).stdout ?? '';

function hasPhp() {
  const modules = outputOf('php', '-m').split(/\s+/);
  return ['mysqli', 'xml', 'mbstring', 'gd', 'zip'].every((name) => modules.includes(name));
}

const THEMES = ['twentytwentythree', 'twentytwentyone'];

export const chromium = {
  name: 'Chromium or Google Chrome (CHROME_PATH may point to one)',
  isPresent: findChromium,
  packages: ['chromium'],
};

export const codeSniffer = {
  name: 'PHP_CodeSniffer',
  isPresent: () => outputOf('phpcs', '--version').startsWith('PHP_CodeSniffer'),
  packages: ['php-codesniffer', 'php-xml'],
};

export const allTools = [
  chromium,
  codeSniffer,
  {
    name: 'Firefox (FIREFOX_PATH may point to one)',
    isPresent: findFirefox,
    packages: ['firefox-esr'],
  },
  {
    name: "WebKitGTK's WebDriver, and Xvfb",
    isPresent: () => findProgram('WebKitWebDriver') && findProgram('Xvfb'),
    packages: ['webkit2gtk-driver', 'xvfb'],
  },
  {
    name: 'A Chinese font',
    // macOS and Windows come with one.
    isPresent: () => process.platform !== 'linux' || outputOf('fc-list', ':lang=zh-cn', 'family'),
    packages: ['fontconfig', 'fonts-noto-cjk'],
  },
  { name: 'Poppler', isPresent: () => findProgram('pdftoppm'), packages: ['poppler-utils'] },
  { name: 'Hugo', isPresent: () => findProgram('hugo'), packages: ['hugo'] },
  {
    name: 'PHP with mysqli, xml, mbstring, gd and zip',
    isPresent: hasPhp,
    packages: ['php-cli', 'php-mysql', 'php-xml', 'php-mbstring', 'php-gd', 'php-zip'],
  },
  {
    name: 'MariaDB',
    isPresent: () => findProgram('mariadbd') && findProgram('mariadb-install-db'),
    packages: ['mariadb-server'],
  },
  {
    name: "Debian's WordPress, with a block theme and a classic theme",
    isPresent: () =>
      THEMES.every((theme) => existsSync(`/usr/share/wordpress/wp-content/themes/${theme}`)),
    packages: ['wordpress', ...THEMES.map((theme) => `wordpress-theme-${theme}`)],
  },
];
