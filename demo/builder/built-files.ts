// The texts of dist/ that go into the builder's downloads. They are part of the site's own code, which
// needs no server, and each is loaded only when it is wanted.

const FILES = import.meta.glob<string>(
  ['../../dist/*.{js,html,txt}', '../../dist/lang/*.js', '!../../dist/gomoku-editor.js'],
  { query: '?raw', import: 'default' },
);

export const NOTICES = 'THIRD-PARTY-LICENSES.txt';

export const builtText = (name: string): Promise<string> => FILES[`../../dist/${name}`]();
