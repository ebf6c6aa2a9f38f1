import { defineFigure, type Figure } from '@splodge/kernel';
import { cos, sin, type Vec2 } from '@splodge/math';
import type { Body, Build } from '@splodge/plugin-bodies';

export const BUILD: Build = {
  mass: 0.15,
  radius: 17,
  halfLength: 0,
  height: 9,
  bounce: 0,
  grip: 0.5,
  pull: 1,
};
export const FILINGS_COLOUR = '#454a57';

export const MAGNET: Figure<'x' | 'y' | 'z' | 'angle'> = defineFigure('magnets.magnet', [
  'x',
  'y',
  'z',
  'angle',
]);
/** The filings that stand on one pole. `angle` points away from the magnet, and `volume` is in cells³. */
export const TUFT: Figure<'x' | 'y' | 'angle' | 'volume'> = defineFigure('magnets.tuft', [
  'x',
  'y',
  'angle',
  'volume',
]);

/** A horseshoe's tips, ahead of its middle and to each side, as shares of its radius. */
const [AHEAD, ASIDE] = [0.8, 0.62];

/** North, then south. A long magnet has them at its ends, and a round one is a horseshoe that faces +x. */
export function polesOf({ x, y, angle, radius, halfLength }: Body): Vec2[] {
  const [c, s] = [cos(angle), sin(angle)];
  return [1, -1].map((side) => {
    const ahead = halfLength > 0 ? side * (halfLength + AHEAD * radius) : AHEAD * radius;
    const aside = halfLength > 0 ? 0 : -side * ASIDE * radius;
    return { x: x + ahead * c - aside * s, y: y + ahead * s + aside * c };
  });
}
