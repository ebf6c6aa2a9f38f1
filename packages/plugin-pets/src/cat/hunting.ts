import { distance } from '@splodge/math';
import type { Animal } from '@splodge/plugin-creatures';
import { type Acts, RANK, type Urge } from '../acts/act';
import type { Kit } from '../kit';
import { begin, elapsed, type Pet } from '../mind';
import { isWithinReach, nearestPrey } from '../prey';

/** Cells/s. A creep shows 0.37 in the motion field, where a pigeon needs 0.5, and a rush 1.5. */
const CREEP = 30;
const RUSH = 150;
/** Cells between the cat's middle and its prey: where it is seen, and where the creep ends. */
const SIGHT = 320;
const POUNCE_FROM = 95;
/** Nearer than this it has no room to get up speed, so it lies in wait. */
const RUN_UP = 80;
/** Cells that a rush leaves between its nose and prey that has not moved. */
const SHORT = 10;

export function createHunting(kit: Kit): { acts: Acts; urge: Urge } {
  /** Its prey, or else the hunt is over and it stares after it. */
  const preyOf = (pet: Pet): Animal | undefined => {
    const prey = kit.animal(pet.mind.target);
    pet.mind.waits.hunt = 20;
    if (prey) kit.aim(pet, prey.x, prey.y, 0);
    if (prey && isWithinReach(prey)) return prey;
    pet.mind.target = 0;
    begin(pet.mind, 'staring', 2);
    return undefined;
  };

  return {
    urge: {
      rank: RANK.curious,
      stir(pet) {
        const { mind } = pet;
        if (mind.waits.hunt > 0 || mind.isOutOfBreath) return false;
        const prey = nearestPrey(kit, pet, SIGHT);
        if (!prey) return false;
        mind.target = prey.owner;
        begin(mind, 'stalking', 25);
        return true;
      },
    },
    acts: {
      stalking: {
        rank: RANK.curious,
        step(pet, wish) {
          const prey = preyOf(pet);
          if (!prey) return;
          wish.looks.crouch = wish.looks.ears = 1;
          wish.looks.tailCurve = 0;
          wish.wag(0.12, 1.2);
          if (wish.go(pet, prey, CREEP, POUNCE_FROM)) begin(pet.mind, 'crouching', 10);
        },
      },
      crouching: {
        rank: RANK.curious,
        step(pet, wish) {
          const prey = preyOf(pet);
          if (!prey) return;
          wish.face(pet, prey);
          wish.looks.crouch = wish.looks.ears = wish.looks.wiggle = 1;
          wish.looks.tailCurve = 0;
          wish.wag(0.35, 3);
          if (elapsed(pet.mind) > 1.1 && distance(pet, prey) > RUN_UP)
            begin(pet.mind, 'rushing', 0.9);
        },
      },
      rushing: {
        rank: RANK.playing,
        isPlay: true,
        step(pet, wish) {
          // It runs at where its prey was, and stops short of one that is somehow still there.
          const prey = kit.animal(pet.mind.target);
          const isThere = prey && isWithinReach(prey);
          const short = kit.length + (isThere ? prey.radius + SHORT : -SHORT);
          wish.isReckless = true;
          wish.looks.ears = 1;
          if (!wish.go(pet, isThere ? prey : kit.goalOf(pet), RUSH, short)) return;
          begin(pet.mind, 'staring', 2);
        },
      },
    },
  };
}
