import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { AUTOLOADER_GZIP_CEILING, GZIP_CEILINGS, gzipSize } from '../../bench/budgets.js';
import { distPath } from '../support/host.js';

describe.each(Object.entries(GZIP_CEILINGS))('%s', (name, ceiling) => {
  it(`is at most ${ceiling} bytes after gzip -9`, () => {
    expect(gzipSize(distPath(name))).toBeLessThanOrEqual(ceiling);
  });

  it('is pure ASCII, and needs neither its own address nor another file', () => {
    const source = readFileSync(distPath(name), 'latin1');
    expect(source.match(/[^\t\n\f -~]|import\.meta|currentScript|\bimport\(/g)).toBeNull();
  });
});

it(`keeps autoload.js to ${AUTOLOADER_GZIP_CEILING} bytes after gzip -9`, () => {
  expect(gzipSize(distPath('autoload.js'))).toBeLessThanOrEqual(AUTOLOADER_GZIP_CEILING);
});
