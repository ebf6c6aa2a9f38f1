import type { DrawList } from '@splodge/kernel';
import { COAT_SPOTS } from '@splodge/plugin-paws';
import { EXTRAS, STILL } from './figures';
import type { Kit } from './kit';
import { createLooks, type Pet } from './mind';
import { packLimbs } from './skeleton';

/** Steps that a blink lasts. */
const BLINK = 8;
/** Steps in which the suds of a bath come and go. */
const SUDS = 24;
const PARTS = 4 + COAT_SPOTS;

export function createShow({ breed, world }: Kit): (pet: Pet, list: DrawList) => void {
  const pose = { ...createLooks(), ...STILL };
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
    pose.suds =
      mind.act === 'bathing' ? Math.min(1, mind.age / SUDS, (mind.lasts - mind.age) / SUDS) : 0;
    // Mess on one with its eyes shut could pass for a wound.
    if (world.paws.isSplashed(mind.feet)) {
      pose.blink = pose.bliss = 0;
      pose.lids = mind.act === 'bathing' ? Math.min(0.5, pose.lids) : 0;
    }
    packLimbs(mind, extras);
    for (let part = 0; part < PARTS; part++) {
      const colour = world.paws.colourOf(mind.feet, part);
      extras[EXTRAS.paint + 2 * part] = colour & 0xffffff;
      extras[EXTRAS.paint + 2 * part + 1] = (colour >>> 24) / 255;
    }
    list.add(breed.figure, pose, extras);
  };
}
