// A seeded walk that presses whatever control is on show, with reloads between.
import { expect, it } from 'vitest';
import { createRandom } from '../../src/core/random.js';
import { clickCell, findPainted, partText, readBoard } from '../support/host.js';
import { useHosts } from '../support/host/suite.js';

const hosts = useHosts();
const STEPS = Number(process.env.PARLOR_WALK_STEPS ?? 40);
const SEED = process.env.PARLOR_WALK_SEED ?? 'walk';

const LESSON = '(;GM[4]SZ[9]C[Start];B[ee]C[Centre](;W[ff];B[de])(;W[dd]C[Other]))(;SZ[9];B[aa])';
const PROBLEMS =
  '(;SZ[9]AB[be][ce][de]AW[aa][ia][ai]PL[B];B[ee];W[fe];B[ae])(;SZ[9]AB[bb][cb][db][eb]AW[ab]PL[B];B[fb])';

const PAGES = [
  ['slide-puzzle', 'size="2" controls="all" win-code="MISO"'],
  ['slide-puzzle', 'size="2" mode="swap" seed="daily"', '?slide-puzzle-0=2026-01-01'],
  ['snake-game', 'size="5" speed="0" target="1" controls="all"'],
  ['gomoku-board', 'size="5" level="1" controls="all"'],
  ['gomoku-board', `position="${LESSON}" opponent="black" level="1" controls="all"`],
  ['gomoku-board', `position="${LESSON}" readonly explore`],
  ['gomoku-board', `position="${PROBLEMS}" problem controls="all"`],
];

/** Runs in the page. Full screen is left out, as a reload would have to wait for it to end. */
function pressAny(game: HTMLElement, choice: number): string {
  const controls = [...game.shadowRoot!.querySelectorAll('button, summary, select, input')].filter(
    (control) =>
      control.checkVisibility({ visibilityProperty: true }) &&
      !control.textContent!.includes('Full screen'),
  );
  const control = controls[choice % controls.length];
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = choice % control.length;
    control.dispatchEvent(new Event('change', { bubbles: true }));
  } else {
    control?.click();
  }
  return control?.ariaLabel ?? control?.textContent!.trim();
}

/** Runs in the page: a file dialog gives this text at once, and nothing is downloaded. */
function answerDialogs(text: string) {
  navigator.share = async () => {};
  HTMLAnchorElement.prototype.click = () => {};
  const { click } = HTMLInputElement.prototype;
  HTMLInputElement.prototype.click = function () {
    if (this.type !== 'file') return click.call(this);
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'lesson.sgf'));
    this.files = transfer.files;
    this.dispatchEvent(new Event('change'));
  };
}

/** What a reader may be told on these walks. A JavaScript error's text is none of them. */
const OWN_NOTICES = [
  /^$/,
  /^Cannot open the picture\. It is not a picture/,
  /^Cannot save\. A \w+ file cannot hold/,
  /^Saved without/,
  /^Make your move/,
];

it.each(PAGES)('<%s %s> stays sound', async (tag, attributes, query = '') => {
  const random = createRandom(`${SEED} ${attributes}`);
  const url = hosts.publish(`<${tag} persist ${attributes}></${tag}>`) + query;
  const host = await hosts.visit(url, (page) => page.evaluateOnNewDocument(answerDialogs, LESSON));
  let game = await findPainted(host.page, tag);
  const trail = [];
  for (let step = 0; step < STEPS; step++) {
    const kind = random(10);
    if (kind === 0) {
      trail.push('reload');
      await host.page.reload();
      game = await findPainted(host.page, tag);
    } else if (kind < 4) {
      const { columns, rows } = await readBoard(game);
      trail.push('board');
      await clickCell(game, { x: random(columns), y: random(rows) });
      await host.page.keyboard.press(['ArrowUp', 'ArrowRight', 'ArrowDown'][random(3)]);
    } else {
      trail.push(await game.evaluate(pressAny, random(1000)));
    }
    const notice = (await partText(game, 'notice')).trim();
    const isOwn = OWN_NOTICES.some((pattern) => pattern.test(notice));
    expect([isOwn || notice, host.errors], trail.join(', ')).toEqual([true, []]);
  }
  expect(new Set(trail).size).toBeGreaterThan(4);
});
