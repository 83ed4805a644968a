import 'parlor-games/slide-puzzle';
import 'parlor-games/snake-game';
import type {} from 'parlor-games/react';
import type { GameOverDetail, SlidePuzzle } from 'parlor-games/slide-puzzle';
import { useRef, useState } from 'react';

export function App() {
  const puzzle = useRef<SlidePuzzle>(null);
  const [size, setSize] = useState(2);
  const [showsSnake, setShowsSnake] = useState(false);
  const [wins, setWins] = useState<string[]>([]);
  const onWin = ({ detail }: CustomEvent<GameOverDetail>) =>
    setWins((earlier) => [...earlier, `${detail.game} in ${detail.moves}`]);

  // React does not attach `onwin` to an element that it hydrates.
  const attach = (element: SlidePuzzle) => {
    puzzle.current = element;
    element.addEventListener('win', onWin);
    return () => element.removeEventListener('win', onWin);
  };

  return (
    <main>
      <slide-puzzle ref={attach} size={size} shuffle-moves={3} win-text="Found" />
      <button id="grow" onClick={() => setSize(size + 1)}>
        Grow
      </button>
      <button id="restart" onClick={() => puzzle.current!.restart()}>
        Restart
      </button>
      <button id="snake" onClick={() => setShowsSnake(true)}>
        Snake
      </button>
      {showsSnake && <snake-game size="8x6" speed={0} target={1} winText="Fed" onwin={onWin} />}
      <output>{wins.join(', ')}</output>
    </main>
  );
}
