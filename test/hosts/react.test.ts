import { expect, test } from 'vitest';
import { appFolder, testHydratedApp } from './apps/hydrated-app.js';
import { checkTypes } from './package/run.js';

testHydratedApp('react');

test('JSX takes right values and refuses wrong ones', async () => {
  expect(await checkTypes(appFolder('react'))).toBe('');
});
