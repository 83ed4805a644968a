import { defineConfig } from 'vitest/config';
import { vitestReporters } from './scripts/test-reports.js';

export default defineConfig({
  test: {
    reporters: ['default', ...vitestReporters],
    projects: [
      {
        test: {
          name: 'core',
          include: ['test/core/**/*.test.ts', 'test/release/**/*.core.test.ts'],
          testTimeout: 60_000,
        },
      },
      {
        test: {
          name: 'hosts',
          include: ['test/hosts/**/*.test.ts', 'test/release/**/*.test.ts'],
          exclude: ['**/*.core.test.ts'],
          // Each file runs a browser, and some measure time.
          fileParallelism: false,
          testTimeout: 120_000,
          hookTimeout: 180_000,
        },
      },
    ],
  },
});
