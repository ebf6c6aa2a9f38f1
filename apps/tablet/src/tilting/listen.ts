import { ARROWS } from '../controls/arrows';
import { Gravity } from './gravity';
import type { Tilting } from './tilting';

/** An iPad counts `screen.orientation` from landscape but its sensor's axes from portrait, as the old property does. */
function turnOfScreen(): number {
  return (window as { orientation?: number }).orientation ?? screen.orientation?.angle ?? 0;
}

export function listenToSensor(tilting: Tilting, isTurned: () => boolean): void {
  const gravity = new Gravity();
  let degrees = turnOfScreen();
  window.addEventListener('deviceorientation', ({ beta, gamma }) => {
    if (beta === null || gamma === null) return;
    gravity.isFaceUp = Math.cos((beta * Math.PI) / 180) * Math.cos((gamma * Math.PI) / 180) >= 0;
  });
  window.addEventListener('devicemotion', ({ accelerationIncludingGravity: reading }) => {
    if (degrees !== turnOfScreen()) tilting.turn(isTurned());
    degrees = turnOfScreen();
    const downhill = reading && gravity.downhill(reading, degrees);
    if (downhill) tilting.sense(downhill);
  });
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
