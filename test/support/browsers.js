// Puppeteer's launch options for browsers that talk to this machine alone.
import { findChromium, findFirefox } from '../../scripts/setup/programs.js';

/** Room for any game at its default size, so that real input needs no scrolling. */
export const viewport = { width: 1280, height: 1000 };

/**
 * @param {string | undefined} path
 * @param {string} name
 * @param {string} setupFlag
 */
export function required(path, name, setupFlag) {
  if (!path) throw new Error(`${name} was not found. Run: node scripts/setup.js ${setupFlag}`);
  return path;
}

export const chromiumOptions = () => ({
  executablePath: required(findChromium(), 'Chromium', '--browser'),
  defaultViewport: viewport,
  args: [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--no-first-run',
    '--disable-quic',
    // Some background requests ignore the flags above; without names they go nowhere.
    '--no-proxy-server',
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
    // A machine without a mouse would otherwise match neither `hover: hover` nor `pointer: fine`.
    '--blink-settings=primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4',
    // Chromium refuses to start as root with its sandbox; everyone else keeps the protection.
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
  ],
});

export const firefoxOptions = () => ({
  browser: /** @type {const} */ ('firefox'),
  executablePath: required(findFirefox(), 'Firefox', '--all'),
  defaultViewport: viewport,
  // Release builds ignore `services.settings.server` without this.
  env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
  extraPrefsFirefox: {
    'app.normandy.enabled': false,
    'app.update.disabledForTesting': true,
    'browser.region.network.url': '',
    'browser.region.update.enabled': false,
    'dom.push.connection.enabled': false,
    'extensions.systemAddon.update.enabled': false,
    'extensions.update.enabled': false,
    'media.gmp-manager.updateEnabled': false,
    'network.captive-portal-service.enabled': false,
    'network.connectivity-service.enabled': false,
    'network.dns.disabled': true,
    'network.proxy.type': 0,
    'network.trr.mode': 5,
    'services.settings.server': 'data:,#remote-settings-dummy/v1',
    // A fine pointer that can hover, also on a machine without a mouse.
    'ui.allPointerCapabilities': 6,
    'ui.primaryPointerCapabilities': 6,
  },
});
