import { ARROWS } from '../controls/arrows';
import { Gravity } from './gravity';
import type { Tilting } from './tilting';

/** Seconds. After a longer gap between two readings the tab was hidden, and the world stood still. */
const LONGEST_GAP = 0.25;

/** An iPad counts `screen.orientation` from landscape but its sensor's axes from portrait, as the old property does. */
function turnOfScreen(): number {
  return (window as { orientation?: number }).orientation ?? screen.orientation?.angle ?? 0;
}

export function listenToSensor(tilting: Tilting, isPlaying: () => boolean): void {
  const gravity = new Gravity();
  let lastTime = 0;
  window.addEventListener('deviceorientation', ({ beta, gamma }) => {
    if (beta === null || gamma === null) return;
    gravity.isFaceUp = Math.cos((beta * Math.PI) / 180) * Math.cos((gamma * Math.PI) / 180) >= 0;
  });
  window.addEventListener(
    'devicemotion',
    ({ accelerationIncludingGravity: reading, timeStamp }) => {
      const seconds = Math.min(LONGEST_GAP, (timeStamp - lastTime) / 1000);
      lastTime = timeStamp;
      const downhill = reading && gravity.downhill(reading, turnOfScreen());
      if (downhill) tilting.sense(downhill, isPlaying() ? seconds : 0);
    },
  );
}

export function listenToArrows(tilting: Tilting): void {
  const down = new Set<string>();
  const tell = (): void => {
    const along = (axis: 'x' | 'y'): number =>
      [...down].reduce((sum, key) => sum + (ARROWS.get(key)?.[axis] ?? 0), 0);
    tilting.hold(down.size > 0 ? { x: along('x'), y: along('y') } : undefined);
  };
  window.addEventListener('keydown', ({ key, target }) => {
    // The slider has its own use for them.
    if (!ARROWS.has(key) || (target as Element).role === 'slider') return;
    down.add(key);
    tell();
  });
  window.addEventListener('keyup', ({ key }) => {
    if (down.delete(key)) tell();
  });
  window.addEventListener('blur', () => {
    down.clear();
    tell();
  });
}
