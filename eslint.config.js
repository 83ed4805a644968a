import js from '@eslint/js';
import { configs as lit } from 'eslint-plugin-lit';
import { configs as wc } from 'eslint-plugin-wc';
import globals from 'globals';
import typescript from 'typescript-eslint';

const assignmentInExpression = {
  selector: [
    'AssignmentExpression',
    ':not(ExpressionStatement > .expression)',
    ':not(ForStatement > .init)',
    ':not(ForStatement > .update)',
  ].join(''),
  message: 'Assign in a statement of its own.',
};

// What may import what is in .dependency-cruiser.js.
const undeclaredProperty = {
  selector: 'PropertyDefinition[decorators.length>0][declare!=true]',
  message: "Write `declare`, or the field hides Lit's accessor.",
};

// Libraries that old sites still load replace these built-ins. See test/hosts/old-libraries.test.ts.
const replacedProperties = [
  { object: 'Array', property: 'from', message: 'Prototype replaces it. Spread, or use range().' },
  { object: 'Date', property: 'parse', message: 'Datejs replaces it. Use new Date().' },
  { property: 'entries', allowObjects: ['Object'], message: 'Prototype deletes it from arrays.' },
  { property: 'replaceAll', message: 'Sugar replaces it. Use replace() with a global pattern.' },
  { property: 'scrollTo', message: 'Prototype replaces it. Use scroll().' },
];

const replacedRemove = {
  selector: 'CallExpression[callee.property.name="remove"][arguments.length=0]',
  message: 'Prototype replaces it. Use detach().',
};

export default typescript.config(
  { ignores: ['dist', 'site', 'release'] },
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    rules: {
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', varsIgnorePattern: '^_$' },
      ],
    },
  },
  { files: ['test/elements/**'], languageOptions: { globals: globals.mocha } },
  // Chai's assertions, such as `to.be.true`, are bare expressions.
  { files: ['test/elements/**'], rules: { '@typescript-eslint/no-unused-expressions': 'off' } },
  { files: ['src/elements/**'], extends: [lit['flat/recommended'], wc['flat/recommended']] },
  {
    files: ['src/**'],
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      'no-restricted-properties': ['error', ...replacedProperties],
    },
  },
  {
    files: ['src/core/**'],
    rules: {
      'no-restricted-globals': ['error', { name: 'Date', message: 'The rules read no clock.' }],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Use createRandom(seed).' },
        ...replacedProperties,
      ],
    },
  },
  {
    // The inner loops of the searches.
    ignores: ['src/core/gomoku/engine/**', 'src/core/puzzle/solver/**'],
    rules: {
      'no-nested-ternary': 'error',
      'no-restricted-syntax': ['error', assignmentInExpression, undeclaredProperty],
    },
  },
  {
    files: ['src/elements/**', 'src/entries/**'],
    rules: {
      'no-restricted-syntax': ['error', assignmentInExpression, undeclaredProperty, replacedRemove],
      'no-restricted-imports': [
        'error',
        { name: 'lit', importNames: ['html', 'svg'], message: 'Import it from templates/html.ts.' },
      ],
    },
  },
);
