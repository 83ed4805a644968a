// The layers of src/: imports run one way, with no circle. Imports of types count too.
import { EDITOR, GAMES as LISTED_GAMES } from './games.js';

const CORE = '^src/core/';
const I18N = '^src/i18n/';
const TAGS = '^src/tags\\.ts$';
const LIT = '^node_modules/(lit|lit-html|lit-element|@lit)/';
const elements = (folder) => `^src/elements/${folder}/`;

const GAMES = [...LISTED_GAMES, { tag: EDITOR, name: 'gomoku', buildsOn: ['gomoku-board'] }];
const SHARED_FOLDERS = ['browser', 'canvas', 'controllers', 'templates', 'base'];
const RULES = `${CORE}(${GAMES.map(({ name }) => name).join('|')})/`;

const layer = (name, path, allowed) => ({
  name,
  severity: 'error',
  from: { path },
  to: { pathNot: allowed },
});

const elementLayer = (folder, allowed) =>
  layer(`${folder}-layer`, elements(folder), [CORE, elements('browser'), ...allowed]);

const gameLayers = ({ tag, name, buildsOn = [] }) => [
  elementLayer(tag, [I18N, LIT, ...[tag, ...buildsOn, ...SHARED_FOLDERS].map(elements)]),
  {
    name: `${tag}-keeps-to-its-rules`,
    severity: 'error',
    from: { path: [elements(tag), `${CORE}${name}/`] },
    to: { path: RULES, pathNot: `${CORE}${name}/` },
  },
];

export default {
  forbidden: [
    { name: 'no-circle', severity: 'error', from: {}, to: { circular: true } },
    { name: 'no-missing-file', severity: 'error', from: {}, to: { couldNotResolve: true } },
    layer('core-layer', CORE, [CORE]),
    layer('i18n-layer', I18N, [I18N, `${CORE}.*errors\\.ts$`]),
    elementLayer('browser', [TAGS]),
    elementLayer('canvas', [elements('canvas')]),
    elementLayer('controllers', [I18N, LIT, elements('canvas')]),
    elementLayer('templates', [I18N, LIT, elements('canvas'), elements('templates')]),
    elementLayer('base', [I18N, LIT, ...SHARED_FOLDERS.map(elements)]),
    ...GAMES.flatMap(gameLayers),
    {
      name: 'shared-code-knows-no-game',
      severity: 'error',
      from: {
        path: [CORE, ...SHARED_FOLDERS.map(elements)],
        pathNot: [RULES, `${CORE}(index|verify)\\.ts$`],
      },
      to: { path: RULES },
    },
    {
      name: 'every-file-is-in-a-layer',
      severity: 'error',
      from: {
        path: '^src/',
        pathNot: [
          CORE,
          I18N,
          TAGS,
          '^src/entries/',
          ...[...SHARED_FOLDERS, ...GAMES.map(({ tag }) => tag)].map(elements),
        ],
      },
      to: {},
    },
  ],
  options: {
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    doNotFollow: { path: 'node_modules' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['default'] },
  },
};
