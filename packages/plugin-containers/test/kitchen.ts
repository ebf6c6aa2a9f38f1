import { bodies } from '@splodge/plugin-bodies';
import { paints } from '@splodge/plugin-paints';
import { pantry } from '@splodge/plugin-pantry';
import { paper } from '@splodge/plugin-paper';
import { tipping } from '@splodge/plugin-tipping';
import { openPage } from '@splodge/testkit';
import { containers } from '../src';

export const BENEATH = [paper, bodies, tipping, pantry, paints];

export const open = (...more) => openPage([...BENEATH, containers, ...more]);

/** One blow from the left by a hard foot of 0.4 kg, 18 cells up. */
export function knock(page, kind, speed) {
  const { x, y, radius } = page.thing(kind);
  return page.press({
    x: x - radius - 4,
    y,
    sweptX: 2,
    vx: speed,
    radius: 5,
    mass: 0.4,
    firmness: 1,
    z: 17,
    height: 2,
  });
}

export const sift = (page, material, x, y, seconds = 0.2, size = 0.4) =>
  page.use('sift', [[x, y]], seconds, { with: material, size });
