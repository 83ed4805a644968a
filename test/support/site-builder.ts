import type { Page } from 'puppeteer-core';
import { type Site, textOf } from './site.js';

export const field = (name: string): string => `[data-attribute="${name}"]`;

export async function openBuilder(site: Site, tag: string) {
  const host = await site.open(`builder.html#${tag}`);
  await host.page.waitForSelector('.snippet');
  await host.page.$$eval('details', (all) =>
    all.forEach((details) => {
      details.open = true;
    }),
  );
  return host;
}

export async function fill(page: Page, values: Record<string, string>): Promise<void> {
  for (const [name, value] of Object.entries(values)) {
    await page.click(`[name="${name}"]`, { count: 3 });
    await page.keyboard.sendCharacter(value);
    await page.keyboard.press('Tab');
  }
}

export async function snippetOf(page: Page, form: string): Promise<string> {
  await page.click(`[name=form][value=${form}]`);
  return textOf(page, '.snippet pre');
}
