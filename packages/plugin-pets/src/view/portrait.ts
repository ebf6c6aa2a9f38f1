import { type Art, assemble, Joint, SIDES } from '@splodge/view';
import { type Looks, STILL } from '../figures';
import { createLooks } from '../mind';
import type { Costume } from './costume';

/** A pet's face over its forepaws, put together from its own parts. */
export function portrait(costume: Costume, looks: Partial<Looks>): Art {
  const pose = { ...createLooks(), ...STILL, tip: 1, ...looks };
  const chin = costume.skull.box[3] / 2;
  const half = 0.78 * chin + 14;
  return assemble([-half, -half + 0.1 * chin, 2 * half, 2 * half], (painter) => {
    const middle = new Joint(painter, STILL);
    for (const side of SIDES)
      middle.at(side * 0.72 * chin, chin + 0.5, Math.PI / 2).wear(costume.paw);
    costume.drawHead(middle.at(0, 0, -0.12), pose);
  });
}
