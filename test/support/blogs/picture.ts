import type { Browser } from 'puppeteer-core';
import { openPage } from '../host.js';

/** A JPEG that is larger than WordPress's "large" size. */
export async function writePicture(browser: Browser, path: `${string}.jpeg`): Promise<void> {
  const { page, close } = await openPage(browser);
  await page.setContent(
    '<html style="height:100%;background:conic-gradient(teal,gold,coral,teal)">',
  );
  await page.screenshot({ path });
  await close();
}
