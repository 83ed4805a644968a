import { chooseMove } from '../../src/core/gomoku/engine/opponent.js';
import { Gomoku, otherColor, type Color } from '../../src/core/gomoku/gomoku.js';
import { type Cell, indexOf } from '../../src/core/grid.js';
import { nameOf } from '../../src/core/gomoku/points.js';
import { finish } from '../../src/core/search.js';
import { fail } from './fail.js';

export interface BrainOptions {
  level: number;
  seed: string;
  /** Replaces the level's own budget. */
  nodes?: number;
}

/** The bits of `INFO rule`. */
export const RULE_BITS = { freestyle: 0, standard: 1, renju: 4 };

const OWN = 1;
const THEIRS = 2;

/** Our opponent behind the Gomocup protocol: takes a line, and returns the answer if one is due. */
export function createBrain({ level, seed, nodes }: BrainOptions) {
  let size: Gomoku | undefined;
  let rules = 'freestyle';
  let stones: (Cell & { owner: number })[] = [];
  /** The lines since BOARD, until DONE comes. */
  let listing: string[] | undefined;

  const board = (): Gomoku => size ?? fail('START must come first');

  function add(text: string, owner?: number): void {
    const [x, y, given = owner] = /^\d+,\d+(,[12])?$/.test(text) ? text.split(',').map(Number) : [];
    const isTaken = stones.some((stone) => stone.x === x && stone.y === y);
    if (!given || isTaken || indexOf(board(), x, y) < 0) fail(`cannot place ${text}`);
    stones.push({ x, y, owner: given });
  }

  function reply(): string {
    const namesOf = (owner: number): string[] =>
      stones.filter((stone) => stone.owner === owner).map((stone) => nameOf(board(), stone));
    const [own, theirs] = [OWN, THEIRS].map(namesOf);
    // The protocol names no colours, but black opens.
    const color: Color = own.length < theirs.length ? 'white' : 'black';
    const game = new Gomoku(
      {
        size: board().settings.size,
        rules,
        first: color,
        [color]: own.join(' '),
        [otherColor(color)]: theirs.join(' '),
      },
      seed,
    );
    const { x, y } = finish(chooseMove(game, level, nodes)) ?? fail('the game is over');
    stones.push({ x, y, owner: OWN });
    return `${x},${y}`;
  }

  function obey(line: string): string | undefined {
    const [word, ...rest] = line.split(/\s+/);
    const command = word.toUpperCase();
    const argument = rest.join('');
    if (listing && command !== 'DONE') return void listing.push(word + argument);
    switch (command) {
      case 'START':
      case 'RECTSTART':
        size = new Gomoku({ size: argument.replace(',', 'x') || fail('the size is missing') });
        stones = [];
        return 'OK';
      case 'RESTART':
        stones = [];
        return 'OK';
      case 'TAKEBACK':
        stones = stones.filter(({ x, y }) => `${x},${y}` !== argument);
        return 'OK';
      case 'BEGIN':
        return reply();
      case 'TURN':
        add(argument, THEIRS);
        return reply();
      case 'BOARD':
        listing = [];
        return;
      case 'DONE': {
        const listed = listing ?? fail('BOARD must come before DONE');
        listing = undefined;
        stones = [];
        for (const text of listed) add(text);
        return reply();
      }
      case 'INFO': {
        const [key, value] = [rest[0]?.toLowerCase(), Number(rest[1])];
        if (key === 'max_node') nodes = value || undefined;
        if (key === 'rule') {
          if (value & RULE_BITS.renju) rules = 'renju';
          else rules = value & RULE_BITS.standard ? 'standard' : 'freestyle';
        }
        return;
      }
      case 'ABOUT':
        return `name="Parlor", level="${level}"`;
      default:
        return `UNKNOWN ${word}`;
    }
  }

  return (line: string): string | undefined => {
    try {
      return line.trim() ? obey(line.trim()) : undefined;
    } catch (error) {
      return `ERROR ${(error as Error).message}`;
    }
  };
}
