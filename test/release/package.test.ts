// The names that programs, WordPress posts and Hugo sites were written against.
import { existsSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { distPath } from '../support/host.js';
import { missing, releases } from './releases.js';
import { readTypings } from './typings.js';

const projectPath = (path: string) => distPath(`../${path}`);
const readJson = (path: string) => JSON.parse(readFileSync(projectPath(path), 'utf8'));
const unzip = (name: string) => unzipSync(readFileSync(distPath(name)));
const { name: packageName, exports: listed } = readJson('package.json');

/** An entry point's files, by its own line of `exports` or else by `./*`. */
const exportOf = (entry: string) =>
  entry in listed
    ? listed[entry]
    : JSON.parse(JSON.stringify(listed['./*']).replaceAll('*', entry.slice(2)));

describe.each(releases)('the package, held to $release', ({ names }) => {
  const { modules } = names.package;

  test('keeps its name, its entry points and the files of dist/', () => {
    expect(packageName).toBe(names.package.name);
    expect(names.package.exports.filter((entry) => !exportOf(entry))).toEqual([]);
    const targets = names.package.exports
      .flatMap((entry) =>
        exportOf(entry).types ? Object.values(exportOf(entry)) : exportOf(entry),
      )
      .filter((target) => !target.includes('*'));
    expect(targets.filter((target) => !existsSync(projectPath(target)))).toEqual([]);
    expect(names.package.dist.filter((file) => !existsSync(distPath(file)))).toEqual([]);
  });

  test.each(Object.keys(modules))('keeps the exports of %s, also in Node', async (entry) => {
    const module = await import(pathToFileURL(projectPath(exportOf(entry).default)).href);
    expect(missing(modules[entry].values, Object.keys(module))).toEqual([]);
  });

  test('keeps the exported types and their members', () => {
    const entries = Object.keys(modules);
    const typings = readTypings(entries.map((entry) => projectPath(exportOf(entry).types)));
    entries.forEach((entry, index) => {
      for (const [name, members] of Object.entries(modules[entry].types)) {
        const present = typings[index][name];
        expect.soft(present, `${name} of ${entry}`).toBeDefined();
        const lost = missing(members.split(' ').filter(Boolean), present ?? []);
        expect.soft(lost, `${name} of ${entry}`).toEqual([]);
      }
    });
  });

  test.each(Object.keys(names.elements))('keeps <%s> whole in the manifest', (tag) => {
    const released = names.elements[tag];
    const declared = readJson('custom-elements.json')
      .modules.flatMap((module) => module.declarations ?? [])
      .find(({ tagName }) => tagName === tag);
    const lists = {
      attributes: Object.keys(released.attributes),
      members: [...released.properties, ...released.methods],
      events: Object.keys(released.events),
      slots: released.slots,
      cssParts: released.parts,
      cssProperties: released.cssProperties,
      cssStates: released.states,
    };
    for (const [kind, list] of Object.entries(lists)) {
      const present = (declared[kind] ?? []).map(({ name }) => name);
      expect.soft(missing(list, present), kind).toEqual([]);
    }
  });

  test.runIf(names.messages)('still offers each message, with its placeholders', () => {
    const rows = readFileSync(projectPath('docs/messages.md'), 'utf8').split('\n');
    for (const [key, placeholders] of Object.entries(names.messages)) {
      const offered = rows.filter((row) => row.startsWith(`| \`${key}\``)).join();
      expect.soft(offered, key).not.toBe('');
      expect
        .soft(missing(placeholders.match(/\S+/g) ?? [], offered.match(/\{\w+\}/g) ?? []), key)
        .toEqual([]);
    }
  });

  test("keeps WordPress's plugin file, blocks and block attributes", () => {
    const files = unzip('parlor-wordpress.zip');
    const blocks = Object.keys(files)
      .filter((path) => path.endsWith('/block.json'))
      .map((path) => JSON.parse(strFromU8(files[path])));
    expect(Object.keys(files)).toContain(names.wordpress.plugin);
    for (const [name, attributes] of Object.entries(names.wordpress.blocks)) {
      const declared = blocks.find((block) => block.name === name)?.attributes ?? {};
      const types = Object.entries(declared).map(([key, { type }]) => [key, type]);
      expect(Object.fromEntries(types), name).toMatchObject(attributes);
    }
  });

  test.each(Object.keys(names.shortcodes))('keeps the shortcode %s and its attributes', (tag) => {
    const hugo = unzip('parlor-hugo.zip');
    expect(Object.keys(hugo)).toContain(`layouts/shortcodes/${tag}.html`);
    // Both take the names that they accept from their catalog.
    for (const files of [hugo, unzip('parlor-wordpress.zip')]) {
      const path = Object.keys(files).find((name) => name.endsWith('/catalog.json'));
      const { attributes } = JSON.parse(strFromU8(files[path])).games[tag];
      const accepted = attributes.map(({ name }) => name);
      expect(missing(names.shortcodes[tag], accepted), path).toEqual([]);
    }
  });
});
