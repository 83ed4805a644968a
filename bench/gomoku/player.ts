import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { Gomoku } from '../../src/core/gomoku/gomoku.js';
import type { Cell } from '../../src/core/grid.js';
import { fail } from './fail.js';

const PATIENCE_MS = 120_000;
/** Lines that an engine may print at any time, and that answer nothing. */
const CHATTER = /^(MESSAGE|DEBUG|INFO|$)/i;

/** A Gomocup engine in a process of its own. */
export class Player {
  /** Milliseconds by the wall clock, for each move so far. */
  readonly times: number[] = [];
  readonly #command: string;
  readonly #info: string[];
  readonly #child;
  readonly #lines: AsyncIterator<string>;
  #knowsBoard = false;

  /** `info` holds settings such as `max_node 10000`, which are sent before each game. */
  constructor(command: string, info: string[]) {
    this.#command = command;
    this.#info = info;
    this.#child = spawn(command, { shell: true, stdio: ['pipe', 'pipe', 'inherit'] });
    // An engine that has exited is reported when its next answer fails to come.
    this.#child.stdin.on('error', () => {});
    this.#lines = createInterface({ input: this.#child.stdout })[Symbol.asyncIterator]();
  }

  async start(side: number): Promise<void> {
    await this.#ask([`START ${side}`], /^OK/i);
    this.#send(this.#info.map((setting) => `INFO ${setting}`));
    this.#knowsBoard = false;
  }

  async move({ stones, turn }: Gomoku): Promise<Cell> {
    const last = stones[stones.length - 1];
    const listing = stones.map(({ x, y, color }) => `${x},${y},${color === turn ? 1 : 2}`);
    const request = this.#knowsBoard ? [`TURN ${last.x},${last.y}`] : ['BOARD', ...listing, 'DONE'];
    this.#knowsBoard = true;
    const start = performance.now();
    const [, x, y] = await this.#ask(request, /^(\d+)\s*,\s*(\d+)/);
    this.times.push(performance.now() - start);
    return { x: +x, y: +y };
  }

  end(): void {
    this.#child.stdin.end('END\n');
    setTimeout(() => this.#child.kill(), 2000).unref();
  }

  #send(lines: string[]): void {
    for (const line of lines) this.#child.stdin.write(`${line}\n`);
  }

  async #ask(request: string[], answer: RegExp): Promise<string[]> {
    this.#send(request);
    let timer;
    const silence = new Promise<undefined>((resolve) => {
      timer = setTimeout(resolve, PATIENCE_MS);
    });
    try {
      for (;;) {
        const next = await Promise.race([this.#lines.next(), silence]);
        if (!next || next.done) fail(`"${this.#command}" gave no answer to ${request[0]}`);
        const line = next.value.trim();
        if (CHATTER.test(line)) continue;
        return answer.exec(line) ?? fail(`"${this.#command}" answered ${request[0]} with: ${line}`);
      }
    } finally {
      clearTimeout(timer);
    }
  }
}
