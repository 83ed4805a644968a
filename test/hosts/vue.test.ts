import vue from '@vitejs/plugin-vue';
import { expect, test } from 'vitest';
import { appFolder, testHydratedApp } from './apps/hydrated-app.js';
import { checkTypes } from './package/run.js';

const isCustomElement = (tag: string) => /^(slide-puzzle|gomoku-board|snake-game)$/.test(tag);

testHydratedApp('vue', [vue({ template: { compilerOptions: { isCustomElement } } })]);

test('templates take right values and refuse wrong ones', async () => {
  expect(await checkTypes(appFolder('vue'), 'vue-tsc')).toBe('');
});
