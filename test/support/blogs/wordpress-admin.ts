// WordPress's own screens, used by clicks and keys.
import type { Browser, ElementHandle, Page } from 'puppeteer-core';
import { distPath, type HostPage, openPage } from '../host.js';
import { PASSWORD, type WordPressSite } from './wordpress-site.js';

export const click = (page: Page, selector: string): Promise<void> =>
  page.locator(selector).click();

async function follow(page: Page, selector: string): Promise<void> {
  await Promise.all([page.waitForNavigation(), click(page, selector)]);
}

export async function upload(page: Page, selector: string, path: string): Promise<void> {
  const input = (await page.waitForSelector(selector)) as ElementHandle<HTMLInputElement>;
  await input.uploadFile(path);
}

export async function logIn(
  browser: Browser,
  site: WordPressSite,
  user: string,
  path: string,
): Promise<HostPage> {
  const host = await openPage(browser);
  const { page } = host;
  page.setDefaultTimeout(90_000);
  const target = encodeURIComponent(`${site.origin}/wp-admin/${path}`);
  await page.goto(`${site.origin}/wp-login.php?redirect_to=${target}`);
  // Not typed: the form moves the focus on a timer.
  await page.$eval(
    'input#user_login',
    (input, text) => {
      input.value = text;
    },
    user,
  );
  await page.$eval(
    'input#user_pass',
    (input, text) => {
      input.value = text;
    },
    PASSWORD,
  );
  await follow(page, '#wp-submit');
  return host;
}

export async function installPlugin(browser: Browser, site: WordPressSite): Promise<void> {
  const { page, close } = await logIn(browser, site, 'admin', 'plugin-install.php?tab=upload');
  await upload(page, '#pluginzip', distPath('parlor-wordpress.zip'));
  await follow(page, '#install-plugin-submit');
  await follow(page, 'a[href*="action=activate"]');
  await page.waitForSelector('tr.active[data-plugin="parlor-games/parlor-games.php"]');
  await close();
}

async function insert(page: Page, search: string, item: string): Promise<void> {
  const toggle = '.edit-post-header-toolbar__inserter-toggle';
  const count = (await page.$$('[data-type^=parlor]')).length;
  await click(page, toggle);
  await page.locator('.block-editor-inserter__search input').fill(search);
  await click(page, item);
  await page.waitForFunction(
    (before) => document.querySelectorAll('[data-type^=parlor]').length > before,
    {},
    count,
  );
  await click(page, toggle);
  // On a screen of this width the inserter has closed the sidebar.
  await click(page, '.interface-pinned-items button[aria-label=Settings][aria-pressed=false]');
}

export const insertBlock = (page: Page, tag: string): Promise<void> =>
  insert(page, tag, `.editor-block-list-item-parlor-${tag}`);

/** A ready-made start, by its title. */
export const insertStart = (page: Page, title: string): Promise<void> =>
  insert(page, title, `.block-editor-block-types-list__item::-p-text(${title})`);

/** Runs in the editor. The set that it returns collects the labels that have no translation. */
export function watchLabels(): Set<string> {
  const { hooks, i18n } = Reflect.get(window, 'wp');
  const labels = i18n.getLocaleData('parlor-games');
  const missing = new Set<string>();
  hooks.addFilter('i18n.gettext_parlor-games', 'test', (translation: string, english: string) => {
    if (!(english in labels) && /[a-z]/i.test(english)) missing.add(english);
    return translation;
  });
  return missing;
}

export async function openPanels(page: Page): Promise<void> {
  await page.waitForSelector('.parlor-field');
  await page.$$eval(
    '.block-editor-block-inspector button.components-panel__body-toggle',
    (toggles) =>
      toggles
        .filter((toggle) => toggle.ariaExpanded === 'false')
        .forEach((toggle) => toggle.click()),
  );
}

/** The sidebar's control with this label. */
export async function control(page: Page, label: string): Promise<ElementHandle<HTMLInputElement>> {
  const handle = await page.waitForFunction(
    (text) =>
      [...document.querySelectorAll<HTMLLabelElement>('.parlor-field label')].find(
        (one) => one.textContent === text,
      )?.control,
    {},
    label,
  );
  return handle as ElementHandle<HTMLInputElement>;
}

/** Resolves to the post's address. */
export async function publishFromEditor(page: Page): Promise<string> {
  await click(page, '.editor-post-publish-panel__toggle[aria-disabled=false]');
  await click(page, '.editor-post-publish-panel .editor-post-publish-button[aria-disabled=false]');
  const link = await page.waitForSelector('.post-publish-panel__postpublish-header a');
  return link!.evaluate((anchor) => anchor.href);
}
