// What authors made and kept: the editor's files, and drafts on the site.
import { describe, expect, test } from 'vitest';
import { findGame, htmlPage, writeStore } from '../support/host.js';
import { eventually } from '../support/host/suite.js';
import { useSite } from '../support/site.js';
import { missing, releasesWith } from './releases.js';

const site = useSite();

/** Each property of an SGF text with its values, such as `AB[aa][bb]`. */
const propertiesOf = (sgf: string) => sgf.match(/[A-Z]+(\[(\\.|[^\]\\])*\])+/gs) ?? [];

function openPost(body: string, script: string) {
  const page = htmlPage(body, `<script src="${site.url}${script}" defer></script>`);
  return site.open(site.server.route('/post.html', page));
}

describe.each(releasesWith('editor'))('what the editor of $release saved', ({ editor }) => {
  const { attributes, parts, lesson, problems } = editor;

  test('opens whole in the editor, which keeps its names', async () => {
    const { page, errors } = await openPost('<gomoku-editor></gomoku-editor>', 'gomoku-editor.js');
    const found = await page.$eval(
      'gomoku-editor',
      async (element, texts) => {
        const values = texts.map((text) => Object.assign(element, { value: text }).value);
        await new Promise(requestAnimationFrame);
        return {
          values,
          attributes: element.constructor.observedAttributes,
          parts: [...element.shadowRoot.querySelectorAll('[part]')].flatMap(({ part }) => [
            ...part,
          ]),
        };
      },
      [lesson.text, problems.text],
    );
    [lesson, problems].forEach(({ text }, index) => {
      expect(missing(propertiesOf(text), propertiesOf(found.values[index]))).toEqual([]);
    });
    expect(missing(attributes, found.attributes)).toEqual([]);
    expect(missing(parts, found.parts)).toEqual([]);
    expect(errors).toEqual([]);
  });

  test('shows its marks on a board, and judges as its author meant', async () => {
    const { page, errors } = await openPost('', 'gomoku-board.js');
    const show = (properties: object) =>
      page.evaluateHandle((properties) => {
        const game = Object.assign(document.createElement('gomoku-board'), properties);
        game.addEventListener('problemend', ({ detail }) => {
          game.dataset.solved = detail.solved;
        });
        document.body.replaceChildren(game);
        return game;
      }, properties);

    const diagram = await show({ readonly: true, position: lesson.text });
    await eventually(() => diagram.evaluate(({ board }) => board)).toMatchObject(lesson.diagram);

    for (const { game, moves, solved } of problems.tries) {
      const problem = await show({ problem: true, position: problems.text, game });
      for (const move of moves) {
        await eventually(() => problem.evaluate((game, move) => game.place(move), move)).toBe(true);
      }
      await eventually(() => problem.evaluate(({ dataset }) => dataset.solved)).toBe(`${solved}`);
    }
    expect(errors).toEqual([]);
  });
});

/** Runs in the page: puts the author's files where the release kept them. */
async function writeDatabase({ name, version, store, files }) {
  const opening = indexedDB.open(name, version);
  opening.onupgradeneeded = () => {
    const held = opening.result.createObjectStore(store);
    for (const { key, name, text, ...options } of files) {
      held.put(new File([text], name, options), key);
    }
  };
  await new Promise((resolve) => opening.addEventListener('success', resolve));
  opening.result.close();
}

/** Runs in the page: what the snippet on show would publish. */
function readSnippet() {
  const snippet = document.querySelector('.snippet pre, #snippet pre')?.textContent ?? '';
  const parsed = new DOMParser().parseFromString(snippet, 'text/html');
  const game = parsed.querySelector('slide-puzzle, gomoku-board, snake-game');
  if (!game) return undefined;
  return {
    attributes: Object.fromEntries([...game.attributes].map(({ name, value }) => [name, value])),
    pictures: [...game.querySelectorAll('img')].map((img) => img.getAttribute('src')),
    captions: [...game.querySelectorAll('figcaption')].map(({ textContent }) => textContent),
  };
}

/** Runs in the page: the content of each file that a game is given. */
function readFilesOf(game: Element) {
  const addresses = [game, ...game.querySelectorAll('img')]
    .flatMap((node) => ['src', 'food-image'].map((name) => node.getAttribute(name)))
    .filter(Boolean);
  return Promise.all(addresses.map(async (address) => (await fetch(address)).text()));
}

describe.each(releasesWith('drafts'))('what the site of $release kept', ({ drafts }) => {
  async function openWithStore({ store, database }) {
    const host = await site.open(site.server.route('/blank', ''));
    await writeStore(host.page, store);
    if (database) await host.page.evaluate(writeDatabase, database);
    return host;
  }

  test("the editor's page brings back the work and its use", async () => {
    const { value, attributes } = drafts.editor;
    const { page, errors } = await openWithStore(drafts.editor);
    // The second visit reads whatever a migration wrote on the first.
    for (let visit = 0; visit < 2; visit++) {
      await page.goto(`${site.url}editor.html`);
      await eventually(() => page.evaluate(readSnippet)).toMatchObject({ attributes });
      const work = await page.$eval('gomoku-editor', (editor) => editor.value);
      expect(missing(propertiesOf(value), propertiesOf(work))).toEqual([]);
    }
    expect(errors).toEqual([]);
  });

  test("the builder brings back each game's draft, with the author's files", async () => {
    const { snippets, database } = drafts.builder;
    const { page, errors } = await openWithStore(drafts.builder);
    const shown = [];
    for (const [tag, snippet] of Object.entries(snippets)) {
      await page.goto('about:blank');
      await page.goto(`${site.url}builder.html#${tag}`);
      await eventually(() => page.evaluate(readSnippet)).toMatchObject(snippet);
      shown.push(...(await (await findGame(page, tag)).evaluate(readFilesOf)));
    }
    expect(shown.sort()).toEqual(database.files.map(({ text }) => text).sort());
    expect(errors).toEqual([]);
  });
});
