import { Gravity } from './gravity';
import type { Tilting } from './tilting';

const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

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
    const along = (axis: 0 | 1): number =>
      [...down].reduce((sum, key) => sum + ARROWS[key][axis], 0);
    tilting.hold(down.size > 0 ? { x: along(0), y: along(1) } : undefined);
  };
  window.addEventListener('keydown', ({ key, target }) => {
    // The slider has its own use for them.
    if (!Object.hasOwn(ARROWS, key) || (target as Element).role === 'slider') return;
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
