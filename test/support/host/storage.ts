import type { Page } from 'puppeteer-core';

export const readStore = (page: Page): Promise<Record<string, string>> =>
  page.evaluate(() => ({ ...localStorage }));

export const writeStore = (page: Page, entries: Record<string, string>): Promise<void> =>
  page.evaluate((values) => void Object.assign(localStorage, values), entries);
