import { DT } from '@splodge/kernel';
import { direction, type Vec2 } from '@splodge/math';
import type { Coat } from '@splodge/plugin-creatures';
import { RANK } from './acts/act';
import { WAIT } from './acts/grooming';
import { jump } from './acts/reacting';
import { createPlace } from './anatomy';
import { EXTRAS } from './figures';
import type { Kit } from './kit';
import { begin, type Mind, type Pet, prolong } from './mind';
import { CROWN, packLimbs, Skeleton } from './skeleton';

/** Cells/s at which a sleeper hops out from under what woke it. */
const HOP = 120;
/** Seconds for which a bath goes on after the sponge has lifted, so that dabbing is one bath. */
const LATHERED = 1.2;
/** Seconds after which it shakes if the splashing has still not stopped. */
const PUTS_UP = 0.5 * WAIT.splashed;

/** What a pet does about whatever lands on it or wipes it. */
export function createCoat(kit: Kit, rankOf: (pet: Pet) => number): Coat<Mind> {
  const skeleton = new Skeleton(kit.breed);
  const limbs = new Float32Array(EXTRAS.paint);
  const place = createPlace();
  const away: Vec2 = { x: 0, y: 0 };

  const wake = (pet: Pet, { x, y }: Readonly<Vec2>): void => {
    if (pet.mind.act === 'sleeping') jump(pet, direction(away, pet.x - x || 1, pet.y - y), HOP);
  };

  return {
    feet: ({ mind }) => mind.feet,
    isDrawnBySpecies: true,
    isGroomed: true,
    spots(pet, spots) {
      const pose = kit.postureOf(pet);
      skeleton.arrange(pose, packLimbs(pet.mind, limbs));
      spots.at(0, 0);
      for (let spot = 0; spot <= CROWN; spot++) {
        skeleton.spotAt(pose, spot, place);
        spots.add(kit.breed.girths.body, place.x, place.y);
      }
    },
    splashed(pet, drop) {
      const { mind } = pet;
      if (mind.dry * DT > WAIT.splashed) mind.waits.shake = PUTS_UP;
      mind.dry = 0;
      wake(pet, drop);
    },
    touched(pet, contact) {
      const { mind } = pet;
      if (contact.takes !== 'loose') return wake(pet, contact);
      // It is at ease, as under a hand, so the scrubbing does not startle it.
      pet.stroked = LATHERED;
      if (mind.act === 'bathing') prolong(mind, LATHERED);
      else if (rankOf(pet) <= RANK.stroked) begin(mind, 'bathing', LATHERED);
    },
  };
}
