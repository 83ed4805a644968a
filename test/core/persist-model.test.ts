// Random readers, authors, links and routers, against two rules: a prize is on show only if this
// reader won that very prize, and nothing won or begun disappears.
import { expect, it } from 'vitest';
import { range } from '../../src/core/grid.js';
import { createRandom, type Random, shuffle } from '../../src/core/random.js';
import { localDay } from '../../src/core/saves/calendar.js';
import { type Element, HOUR, type Markup, Reader, step, win } from './support/tabs.js';

/** `serial` is what the store cannot see: which element this is, whatever the author does to it. */
type Authored = Markup & { serial: number };

const POSTS = ['one', 'two'];

class World {
  readonly reader = new Reader();
  readonly random: Random;
  /** The words of every prize that a win has paid, stored or not. */
  readonly paid = new Set<string>();
  /** By serial: those that have reached the store. */
  readonly kept = new Map<number, Set<string>>();
  /** By game: the last record that the reader left unfinished in the store. */
  readonly begun = new Map<string, string>();
  readonly bests = new Map<string, number>();
  readonly counts = new Map<number, object>();
  readonly posts = new Map<string, Authored[]>();
  readonly checked = { prizes: 0, begun: 0, unpaidWins: 0 };
  tabs: Element[][] = [];
  #serials = 0;

  constructor(seed: string) {
    this.random = createRandom(seed);
    for (const post of POSTS) {
      this.posts.set(post, [this.newElement(), this.newElement()]);
      // Until something is stored there is no earlier page to compare an edited one with.
      this.play(this.openTab(post)[0], step);
    }
  }

  any<T>(items: T[]): T {
    return items[this.random(items.length)];
  }

  name(kind: string): string {
    return `${kind} ${this.#serials++}`;
  }

  dayOf(daysAgo: number): string {
    const { now, utcOffset } = this.reader;
    return localDay({ now: () => now - daysAgo * 24 * HOUR, utcOffset: () => utcOffset });
  }

  /** Most are alike but for their prizes, which is the hard case. */
  newElement(): Authored {
    const attributes = this.random(3) ? { size: '2' } : { size: '2', seed: 'daily' };
    const picture = this.any(['', '', 'cat']);
    return { serial: this.#serials++, prize: this.name('prize'), picture, attributes };
  }

  gameOf({ markup, library }: Element): string {
    const { day, link } = library.state.selected;
    return `${markup.serial} ${markup.picture} ${day ?? link?.seed}`;
  }

  openTab(page: string, visit = {}): Element[] {
    const tab = this.reader.open(this.posts.get(page)!, { page, ...visit });
    for (const element of tab) {
      element.session.listen(({ type, detail }) => type === 'win' && this.noteWin(element, detail));
      this.check(element);
    }
    this.tabs = [...this.tabs.slice(-3), tab];
    return tab;
  }

  followLink(page: string): void {
    const isDaily = this.posts.get(page)![0].attributes.seed === 'daily';
    const seed = isDaily ? this.dayOf(this.random(3)) : this.any(['abc', 'xyz']);
    this.openTab(page, { link: { seed, picks: {} } });
  }

  noteWin(element: Element, { shared, seed }): void {
    const { markup, library } = element;
    expect(library.hasFailedToStore).toBe(this.reader.isFull);
    const isOwnDeal = seed.startsWith('seed') || seed === this.dayOf(0);
    if (isOwnDeal) expect(shared).toBe(false);
    // Yesterday's game may still be in its extra hour.
    else if (seed !== this.dayOf(1 / 24)) expect(shared).toBe(true);
    if (shared) return void this.checked.unpaidWins++;
    this.paid.add(markup.prize);
    if (this.reader.isFull) return;
    this.kept.set(markup.serial, (this.kept.get(markup.serial) ?? new Set()).add(markup.prize));
    this.bests.set(this.gameOf(element), library.earnings.best ?? -Infinity);
  }

  /** Notes what an act of the reader's has left in the store. */
  play(element: Element, act: (element: Element) => unknown): void {
    const { session, library } = element;
    const before = library.state;
    act(element);
    this.checkPaid(element);
    if (library.state === before || library.state.origin !== 'played') return;
    const isBegun = !this.reader.isFull && session.status === 'playing';
    if (isBegun) this.begun.set(this.gameOf(element), session.toRecord());
    else this.begun.delete(this.gameOf(element));
  }

  checkPaid({ library }: Element): void {
    for (const { text } of library.earnings.prizes) expect(this.paid).toContain(text);
  }

  /** For an element of a page that has just been opened. */
  check(element: Element): void {
    const { library, session, markup } = element;
    const game = this.gameOf(element);
    this.checkPaid(element);
    for (const prize of this.kept.get(markup.serial) ?? []) {
      expect(library.earnings.prizes.map(({ text }) => text)).toContain(prize);
      this.checked.prizes++;
    }
    if (this.begun.has(game)) {
      expect(session.toRecord(), game).toBe(this.begun.get(game));
      this.checked.begun++;
    }
    expect(library.earnings.best ?? -Infinity).toBeGreaterThanOrEqual(
      this.bests.get(game) ?? -Infinity,
    );
    for (const [name, before] of Object.entries(this.counts.get(markup.serial) ?? {})) {
      if (name !== 'streak')
        expect(library.earnings.stats[name], name).toBeGreaterThanOrEqual(before);
    }
    this.counts.set(markup.serial, library.earnings.stats);
  }

  /** One edit, which the reader then sees. Several at once cannot always be told apart. */
  edit(post: string): void {
    const page = this.posts.get(post)!;
    const at = this.random(page.length);
    const change = (fields: Markup) => page.with(at, { ...page[at], ...fields });
    const edits = [
      () => page.toSpliced(at, 0, this.newElement()).slice(0, 4),
      () => (page.length > 1 ? page.toSpliced(at, 1) : page),
      () => shuffle([...page], this.random),
      () => change({ id: this.name('id') }),
      () => change({ prize: this.name('prize') }),
      () => change({ picture: this.name('picture') }),
      () => change({ attributes: { ...page[at].attributes, size: this.any(['2', '2 × 2']) } }),
    ];
    // An element that comes as another goes would be a rewording.
    this.posts.set(post, this.any(page.length < 4 ? edits : edits.slice(1))());
    this.reader.isFull = false;
    this.openTab(post);
  }

  /** Another device wins a prize of its own, which must not come with its progress. */
  bringProgress({ markup, library }: Element): void {
    const device = new Reader(this.name('device'));
    device.now = this.reader.now - this.random(3) * 24 * HOUR;
    const sender = win(device.visit({ ...markup, prize: this.name('foreign prize') }));
    const transfer = sender.library.exportProgress();
    library.importProgress(transfer);
    const { stats } = library.earnings;
    library.importProgress(transfer);
    expect(library.earnings.stats).toEqual(stats);
  }

  act(): void {
    const { reader } = this;
    const tab = this.any(this.tabs);
    const element = this.any(tab);
    const [post, other] = shuffle([...POSTS], this.random);
    const play = (act: (element: Element) => unknown) => () => this.play(element, act);
    const actions = [
      play(({ session }) => session.result || step(element)),
      play(({ session }) => session.result || step(element)),
      play(win),
      play(({ session }) => session.result || session.undo()),
      play(({ library }) => library.newGame()),
      play(({ library }) => library.bringBack()),
      () => element.library.showOwnGame(),
      () => element.library.showSharedGame(),
      // The reader leaves the tab, or it hears of the others. Often it hears nothing.
      () => reader.isFull || tab.forEach(({ library }) => library.save()),
      () => tab.forEach(({ library }) => library.catchUp()),
      () => this.openTab(post),
      () => this.openTab(post, { insertedAt: other }),
      () => this.followLink(post),
      () => element.library.author.isDaily && element.library.showDay(this.dayOf(this.random(3))),
      () => reader.isFull || this.bringProgress(element),
      () => Object.assign(reader, { now: reader.now + this.random(20) * HOUR }),
      () => Object.assign(reader, { utcOffset: (this.random(25) - 11) * HOUR }),
      () => Object.assign(reader, { isFull: !this.random(3) }),
      () => this.edit(post),
    ];
    this.any(actions)();
  }
}

it.each(range(12))('world %i loses nothing won or begun, and shows no other prize', (seed) => {
  const world = new World(`world ${seed}`);
  for (let turn = 0; turn < 300; turn++) world.act();
  expect(world.checked.prizes).toBeGreaterThan(0);
  expect(world.checked.begun + world.checked.unpaidWins).toBeGreaterThan(0);
});
