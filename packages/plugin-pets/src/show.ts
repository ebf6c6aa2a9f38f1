import type { DrawList } from '@splodge/kernel';
import { COAT_SPOTS } from '@splodge/plugin-paws';
import { EXTRAS } from './figures';
import type { Kit } from './kit';
import { createLooks, type Pet } from './mind';

/** Steps that a blink lasts. */
const BLINK = 8;
const PARTS = 4 + COAT_SPOTS;

export function createShow({ breed, world }: Kit): (pet: Pet, list: DrawList) => void {
  const pose = {
    ...createLooks(),
    x: 0,
    y: 0,
    z: 0,
    angle: 0,
    bend: 0,
    stretch: 0,
    flop: 0,
    blink: 0,
  };
  const extras = new Float32Array(EXTRAS.paint + 2 * PARTS);

  return ({ x, y, z, angle, mind }, list) => {
    Object.assign(pose, mind.looks);
    pose.x = x;
    pose.y = y;
    pose.z = z;
    pose.angle = angle;
    pose.bend = mind.bend;
    pose.stretch = mind.stretch;
    pose.flop = mind.flop;
    pose.blink = mind.blinkIn < BLINK && mind.looks.surprise < 0.2 ? 1 : 0;
    for (let n = 0; n < 4; n++) {
      const paw = mind.paws[n];
      extras[EXTRAS.paws + 4 * n] = paw.x;
      extras[EXTRAS.paws + 4 * n + 1] = paw.y;
      extras[EXTRAS.paws + 4 * n + 2] = paw.angle;
      extras[EXTRAS.paws + 4 * n + 3] = paw.lift;
    }
    extras.set(mind.tail, EXTRAS.tail);
    for (let part = 0; part < PARTS; part++) {
      const colour = world.paws.colourOf(mind.feet, part);
      extras[EXTRAS.paint + 2 * part] = colour & 0xffffff;
      extras[EXTRAS.paint + 2 * part + 1] = (colour >>> 24) / 255;
    }
    list.add(breed.figure, pose, extras);
  };
}
