import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import { configs as lit } from 'eslint-plugin-lit';
import { configs as wc } from 'eslint-plugin-wc';
import globals from 'globals';
import typescript from 'typescript-eslint';

const foldersIn = (path) =>
  readdirSync(new URL(path, import.meta.url), { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && entry.name !== 'shared')
    .map((entry) => entry.name);

// The games are read from the folders, so that a new one is fenced in without a change here.
const coreGames = foldersIn('src/core');
const elementGames = foldersIn('src/elements');
const gameFolders = [...coreGames, ...elementGames];

const noDom = {
  group: ['lit', 'lit/*', 'lit-html', 'lit-html/*', '**/elements/**', 'node:*'],
  message: 'src/core knows no DOM, no Lit and no platform.',
};
const noGames = (folders) => ({
  group: folders.map((folder) => `**/${folder}/**`),
  message: 'A game never imports another game, and shared code imports none.',
});
const fence = (files, ...patterns) => ({
  files: [files],
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});
/** `slide-puzzle` owns `puzzle`: an element's tag holds the name of its core folder. */
const othersThan = (tag) => gameFolders.filter((folder) => !tag.includes(folder));

export default typescript.config(
  { ignores: ['dist', 'site'] },
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ['test/elements/**'], languageOptions: { globals: globals.mocha } },
  // Chai's assertions, such as `to.be.true`, are bare expressions.
  { files: ['test/elements/**'], rules: { '@typescript-eslint/no-unused-expressions': 'off' } },
  { files: ['src/elements/**'], extends: [lit['flat/recommended'], wc['flat/recommended']] },
  {
    files: ['src/**'],
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' },
  },
  {
    files: ['src/core/**'],
    rules: {
      'no-restricted-globals': ['error', { name: 'Date', message: 'The rules read no clock.' }],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Use createRandom(seed).' },
      ],
    },
  },
  fence('src/core/*.ts', noDom, noGames(coreGames)),
  fence('src/core/{index,verify}.ts', noDom),
  coreGames.map((game) => fence(`src/core/${game}/**`, noDom, noGames(othersThan(game)))),
  fence('src/elements/shared/**', noGames(gameFolders)),
  elementGames.map((tag) => fence(`src/elements/${tag}/**`, noGames(othersThan(tag)))),
);
