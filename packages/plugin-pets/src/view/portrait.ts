import { type Art, art, type Placement } from '@splodge/view';
import type { Looks } from '../figures';
import { createLooks } from '../mind';
import type { Costume } from './costume';
import { Joint, SIDES } from './joint';

/** A pet's face over its forepaws, put together from its own parts. */
export function portrait(costume: Costume, looks: Partial<Looks>): Art {
  const pieces: string[] = [];
  const sprite = ({ body }: Art, { x, y, angle = 0, scaleX = 1, scaleY = 1 }: Placement): void => {
    const turn = (angle * 180) / Math.PI;
    pieces.push(
      `<g transform="translate(${x} ${y}) rotate(${turn}) scale(${scaleX} ${scaleY})">${body}</g>`,
    );
  };
  const still = { x: 0, y: 0, z: 0, angle: 0, bend: 0, stretch: 0, flop: 0, blink: 0 };
  const middle = new Joint({ sprite }, still);
  const chin = costume.skull.box[3] / 2;
  for (const side of SIDES)
    middle.at(side * 0.72 * chin, chin + 0.5, Math.PI / 2).wear(costume.paw);
  costume.drawHead(
    middle.at(0, 0, -0.12),
    { ...createLooks(), ...still, tip: 1, ...looks },
    () => undefined,
  );
  const half = 0.78 * chin + 14;
  return art([-half, -half + 0.1 * chin, 2 * half, 2 * half], pieces.join(''));
}
