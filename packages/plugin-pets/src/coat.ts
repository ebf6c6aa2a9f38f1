import { DT } from '@splodge/kernel';
import { atan2, cos, hypot, sin, type Vec2 } from '@splodge/math';
import { type Coat, depthInPage } from '@splodge/plugin-creatures';
import { RANK } from './acts/act';
import { WAIT } from './acts/grooming';
import { jump } from './acts/reacting';
import { createPlace } from './anatomy';
import { EXTRAS } from './figures';
import type { Kit } from './kit';
import { begin, type Mind, type Pet, prolong } from './mind';
import { CROWN, packLimbs, Skeleton } from './skeleton';

/** A sleeper's hop out from under what woke it: cells/s, and about how far that carries it. */
const HOP = { speed: 120, cells: 50 } as const;
/** Radians from straight away that it may hop instead, the nearest first, and the cells of room that are enough. */
const SWERVES = [0, 0.8, -0.8, 1.6, -1.6, 2.4, -2.4, Math.PI];
const ROOM = 200;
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

  /** Cells from a landing place to the page's edge or the nearest other animal, as far as that matters. */
  const roomAt = (pet: Pet, x: number, y: number): number => {
    let room = Math.min(ROOM, 2 * depthInPage(x, y));
    for (const other of kit.world.creatures.animals)
      if (other !== pet) room = Math.min(room, hypot(other.x - x, other.y - y));
    return room;
  };

  /** It hops away from what woke it, unless there is more room another way. */
  const wake = (pet: Pet, from: Readonly<Vec2>): void => {
    if (pet.mind.act !== 'sleeping') return;
    const straight = atan2(pet.y - from.y, pet.x - from.x);
    let most = Number.NEGATIVE_INFINITY;
    for (const swerve of SWERVES) {
      const [c, s] = [cos(straight + swerve), sin(straight + swerve)];
      const room = roomAt(pet, pet.x + HOP.cells * c, pet.y + HOP.cells * s);
      if (room <= most) continue;
      most = room;
      away.x = c;
      away.y = s;
    }
    jump(pet, away, HOP.speed);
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
