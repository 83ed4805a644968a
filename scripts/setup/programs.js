// Where programs are. Set-up and the tests share this, so they cannot disagree.
import { accessSync, constants, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/**
 * The path of the first of these programs that is on PATH.
 * @param {...string} names
 */
export function findProgram(...names) {
  // Debian keeps servers in /usr/sbin, which is on root's PATH alone.
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin'].filter(Boolean);
  const suffix = process.platform === 'win32' ? '.exe' : '';
  return names.flatMap((name) => folders.map((dir) => join(dir, name + suffix))).find(isProgram);
}

/** A variable that points nowhere is a mistake to report, not a reason to run another browser. */
function chosenBy(variable) {
  const path = process.env[variable];
  if (path && !isProgram(path)) throw new Error(`${variable} is "${path}", which is no program.`);
  return path || undefined;
}

function findApp(macPaths, windowsPaths) {
  const { PROGRAMFILES, 'PROGRAMFILES(X86)': programFiles86, LOCALAPPDATA } = process.env;
  const [folders, paths] =
    process.platform === 'win32'
      ? [[PROGRAMFILES, programFiles86, LOCALAPPDATA].filter(Boolean), windowsPaths]
      : [['/Applications', join(homedir(), 'Applications')], macPaths];
  return paths.flatMap((path) => folders.map((folder) => join(folder, path))).find(isProgram);
}

export const findChromium = () =>
  chosenBy('CHROME_PATH') ??
  findProgram('chromium', 'google-chrome', 'google-chrome-stable', 'chromium-browser', 'chrome') ??
  findApp(
    ['Google Chrome.app/Contents/MacOS/Google Chrome', 'Chromium.app/Contents/MacOS/Chromium'],
    [
      'Google/Chrome/Application/chrome.exe',
      'Chromium/Application/chrome.exe',
      'Microsoft/Edge/Application/msedge.exe',
    ],
  );

export const findFirefox = () =>
  chosenBy('FIREFOX_PATH') ??
  findProgram('firefox-esr', 'firefox') ??
  findApp(['Firefox.app/Contents/MacOS/firefox'], ['Mozilla Firefox/firefox.exe']);
