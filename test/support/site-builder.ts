import { mkdtemp, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from 'puppeteer-core';
import { expect } from 'vitest';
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
    const input = (await page.$(`input[name="${name}"], textarea[name="${name}"]`))!;
    // The order of a date's parts depends on the machine, so it is not typed.
    if (await input.evaluate(({ type }) => type === 'date')) {
      await input.asLocator().fill(value);
      continue;
    }
    await input.click({ count: 3 });
    await page.keyboard.sendCharacter(value);
    await page.keyboard.press('Tab');
  }
}

export async function snippetOf(page: Page, form: string): Promise<string> {
  await page.click(`[name=form][value=${form}]`);
  return textOf(page, '.snippet pre');
}

/** Chooses files, given by name and content, with the file button inside `selector`. */
export async function upload(
  site: Site,
  page: Page,
  selector: string,
  files: Record<string, string | Uint8Array>,
): Promise<void> {
  const folder = await mkdtemp(join(site.scratch, 'upload-'));
  for (const [name, content] of Object.entries(files)) await writeFile(join(folder, name), content);
  const input = await page.$(`${selector} input[type=file]`);
  await input!.uploadFile(...Object.keys(files).map((name) => join(folder, name)));
}

/** Presses a button that downloads a file, and returns the file's path. */
export async function saveFrom(site: Site, page: Page, button: string): Promise<string> {
  const downloadPath = await mkdtemp(join(site.scratch, 'download-'));
  const session = await site.browser.target().createCDPSession();
  await session.send('Browser.setDownloadBehavior', {
    behavior: 'allow',
    downloadPath,
    browserContextId: page.browserContext().id,
  });
  await (await page.waitForSelector(button))!.click();
  const names = () => readdir(downloadPath);
  await expect
    .poll(names, { timeout: 20_000 })
    .toEqual([expect.stringMatching(/\.(zip|html|txt)$/)]);
  return join(downloadPath, (await names())[0]);
}
