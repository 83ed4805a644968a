// Only compiled. An expected error that does not come fails the check too.
import type { SnakeGame } from 'parlor-games';
import { createRef } from 'react';

export const right = [
  <gomoku-board rules="renju" show-move={3} readonly className="diagram" lang="zh" key="a" />,
  <snake-game onwin={(event) => event.detail.moves.toFixed()} ref={createRef<SnakeGame>()} />,
  <snake-game onerror={(event) => event.detail.message.trim()} />,
  <slide-puzzle numbers gap="top-left" winText="Done">
    <p slot="win">Done</p>
  </slide-puzzle>,
];

export const wrong = [
  // @ts-expect-error Not a keyword.
  <gomoku-board rules="chess" />,
  // @ts-expect-error Not text.
  <slide-puzzle win-text={3} />,
  // @ts-expect-error Another game's attribute.
  <slide-puzzle speed={3} />,
  // @ts-expect-error Read-only.
  <slide-puzzle status="over" />,
  // @ts-expect-error Not in the detail.
  <snake-game onwin={(event) => event.detail.points} />,
  // @ts-expect-error Another game's element.
  <slide-puzzle ref={createRef<SnakeGame>()} />,
];
