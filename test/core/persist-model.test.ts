// Random readers and authors, against one rule: nothing earned disappears, nothing unearned appears.
import { expect, it } from 'vitest';
import { range } from '../../src/core/grid.js';
import { createRandom, type Random, shuffle } from '../../src/core/random.js';
import { type Element, HOUR, type Markup, Reader, step, win } from './support/tabs.js';

/** `serial` is what the store cannot see: which element this is, whatever the author does to it. */
type Authored = Markup & { serial: number };

interface Earned {
  /** What has reached the store, and so must be there. */
  kept: Set<string>;
  /** That, and what was won while the store was full, which may be there. */
  won: Set<string>;
}

class World {
  readonly reader = new Reader();
  readonly earned: Earned = { kept: new Set(), won: new Set() };
  readonly bests = new Map<string, number>();
  readonly counts = new Map<number, { played: number; won: number; bestStreak: number }>();
  readonly random: Random;
  page: Authored[] = [];
  tabs: Element[][] = [];
  checkedPrizes = 0;
  #serials = 0;

  constructor(seed: string) {
    this.random = createRandom(seed);
    this.page = range(2).map(() => this.newElement());
    this.openTab();
    // Until something is stored there is no earlier page to compare an edited one with.
    step(this.tabs[0][0]);
  }

  any<T>(items: T[]): T {
    return items[this.random(items.length)];
  }

  name(kind: string): string {
    return `${kind} ${this.#serials++}`;
  }

  /** Most are alike but for their prizes, which is the hard case. */
  newElement(): Authored {
    const attributes = this.random(3) ? { size: '2' } : { size: '2', seed: 'daily' };
    const picture = this.any(['', '', 'cat']);
    return { serial: this.#serials++, prize: this.name('prize'), picture, attributes };
  }

  keyOf({ markup, manager }: Element): string {
    return `${markup.serial} ${markup.picture} ${manager.day}`;
  }

  openTab(): void {
    const tab = this.reader.open(this.page);
    for (const element of tab) {
      element.session.listen(({ type }) => type === 'win' && this.noteWin(element));
      this.check(element);
    }
    this.tabs = [...this.tabs.slice(-3), tab];
  }

  noteWin(element: Element): void {
    const key = this.keyOf(element);
    this.earned.won.add(key);
    expect(element.manager.store.hasFailed).toBe(this.reader.isFull);
    if (this.reader.isFull) return;
    this.earned.kept.add(key);
    this.bests.set(key, element.score.best ?? -Infinity);
  }

  /** For an element of a page that has just been opened. */
  check(element: Element): void {
    const { score, session, markup } = element;
    const key = this.keyOf(element);
    if (this.earned.kept.has(key)) {
      expect(score.hasPrize, `${key} keeps its prize`).toBe(true);
      expect(score.best ?? -Infinity).toBeGreaterThanOrEqual(this.bests.get(key)!);
      this.checkedPrizes++;
    }
    if (!this.earned.won.has(key)) {
      expect([score.hasPrize, session.result], `${key} is not won`).toEqual([false, null]);
    }
    for (const [name, before] of Object.entries(this.counts.get(markup.serial) ?? {})) {
      if (name !== 'streak') expect(score.stats[name], name).toBeGreaterThanOrEqual(before);
    }
    this.counts.set(markup.serial, score.stats);
  }

  /** One edit, which the reader then sees. Several at once cannot always be told apart. */
  edit(): void {
    const at = this.random(this.page.length);
    const change = (fields: Markup) => this.page.with(at, { ...this.page[at], ...fields });
    const edits = [
      () => this.page.toSpliced(at, 0, this.newElement()).slice(0, 4),
      () => (this.page.length > 1 ? this.page.toSpliced(at, 1) : this.page),
      () => shuffle([...this.page], this.random),
      () => change({ id: this.name('id') }),
      () => change({ prize: this.name('prize') }),
      () => change({ picture: this.name('picture') }),
      () => change({ attributes: { ...this.page[at].attributes, size: this.any(['2', '2 × 2']) } }),
    ];
    // An element that comes as another goes would be a rewording.
    this.page = this.any(this.page.length < 4 ? edits : edits.slice(1))();
    this.reader.isFull = false;
    this.openTab();
  }

  act(): void {
    const { reader } = this;
    const tab = this.any(this.tabs);
    const element = this.any(tab);
    const actions = [
      () => element.session.result || step(element),
      () => element.session.result || step(element),
      () => win(element),
      () => element.session.result || element.session.undo(),
      () => element.manager.newGame(),
      () => element.manager.bringBack(),
      () => element.manager.pick('numbers', true),
      // The reader leaves the tab, or it hears of the others. Often it hears nothing.
      () => tab.forEach(({ manager }) => manager.save()),
      () => tab.forEach(({ manager }) => manager.catchUp()),
      () => this.openTab(),
      () => this.openTab(),
      () => Object.assign(reader, { now: reader.now + this.random(20) * HOUR }),
      () => Object.assign(reader, { utcOffset: (this.random(25) - 11) * HOUR }),
      () => Object.assign(reader, { isFull: !this.random(3) }),
      () => this.edit(),
    ];
    this.any(actions)();
  }
}

it.each(range(12))('world %i loses nothing earned, and shows nothing unearned', (seed) => {
  const world = new World(`world ${seed}`);
  for (let turn = 0; turn < 200; turn++) world.act();
  expect(world.checkedPrizes).toBeGreaterThan(0);
});
