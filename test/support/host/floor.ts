// The oldest browsers that the games play on, and what MDN's data says that they lack.
import { createRequire } from 'node:module';
import type { Page } from 'puppeteer-core';

export const compatData = createRequire(import.meta.url)('@mdn/browser-compat-data');

const FLOOR = { safari_ios: 16.4, chrome: 111, samsunginternet_android: 22, firefox: 115 };

function isThereBy(version: number, statement): boolean {
  const { version_added, version_removed, flags, prefix, alternative_name } = statement;
  if (flags || prefix || alternative_name || !version_added) return false;
  const numberOf = (text: string) => parseFloat(text.replace('≤', ''));
  return numberOf(version_added) <= version && !(numberOf(version_removed ?? '') <= version);
}

/** The browsers of the floor that lack a feature. None, if the data does not know it. */
export function lacking(feature): string[] {
  const support = feature?.__compat?.support;
  if (!support) return [];
  return Object.keys(FLOOR).filter(
    (browser) => ![support[browser]].flat().some((each) => isThereBy(FLOOR[browser], each)),
  );
}

export interface Member {
  owner: string;
  name: string;
  isLacking: boolean;
}

const globals = { ...compatData.api, ...compatData.javascript.builtins };

const membersOf = (owner: string, features): Member[] =>
  Object.entries(features)
    .map(([key, feature]) => ({
      owner,
      name: key.replace(/_static$/, ''),
      isLacking: lacking(feature).length > 0,
    }))
    .filter(({ name }) => /^[a-z\d]+$/i.test(name));

/** Every global, and every member of those that the floor has. */
export const members: Member[] = [
  ...membersOf('Window', globals),
  ...Object.entries(globals)
    .filter(([, feature]) => !lacking(feature).length)
    .flatMap(([owner, features]) => membersOf(owner, features)),
];

/** The tests themselves, or Puppeteer, use these in the page. */
const KEPT = ['checkVisibility', 'ariaLabel', 'withResolvers', 'dispose', 'asyncDispose'];

/** Deletes from a page's prototypes and globals every member that a browser of the floor lacks. */
export async function removeNewerFeatures(page: Page): Promise<void> {
  const newer = members.filter(({ name, isLacking }) => isLacking && !KEPT.includes(name));
  await page.evaluateOnNewDocument((newer) => {
    for (const { owner, name } of newer) {
      const holders = owner === 'Window' ? [window] : [window[owner], window[owner]?.prototype];
      for (const holder of holders) if (holder) Reflect.deleteProperty(holder, name);
    }
  }, newer);
}
