import { createContact } from '@splodge/kernel';
import { atan2, type Vec2 } from '@splodge/math';
import { gapBetween } from '@splodge/plugin-creatures';
import { type Acts, RANK, type Urge } from '../acts/act';
import { stroll } from '../acts/resting';
import type { Kit } from '../kit';
import { at, begin, elapsed } from '../mind';

/** It stands its ground against anything this many times its own weight. */
const MUCH_HEAVIER = 3;
/** Cells between the two bodies: too close, and within reach of a paw. */
const TOO_CLOSE = 24;
const REACH = 20;
/** Seconds into the hiss: its paw goes up, and comes down. */
const WIND_UP = 0.65;
const SWAT = 0.8;
const HISS = 0.4;
/** If the other is still there so many seconds into the hiss, it walks so many cells off and keeps away for so long. */
const GIVING_WAY = { after: 1.4, cells: 120, seconds: 8 } as const;

export function createHissing(kit: Kit): { acts: Acts; urge: Urge } {
  const { context, creatures } = kit.world;
  const way: Vec2 = { x: 0, y: 0 };
  /** Firmer than any pet bears, and well above the paper. */
  const swat = createContact({
    radius: 5,
    pressure: 1,
    firmness: 0.3,
    z: 14,
    height: 8,
    maker: 'swat',
  });

  return {
    urge: {
      rank: RANK.cross,
      stir(pet) {
        if (pet.mind.waits.meet > 0) return false;
        for (const other of creatures.animals) {
          const isHeavy =
            (creatures.numbersOf(other)?.mass ?? 0) >= MUCH_HEAVIER * kit.breed.numbers.mass;
          if (!isHeavy || gapBetween(pet, other, way) > TOO_CLOSE) continue;
          // A quarrel with red drops flying would look like a real fight.
          if (creatures.isSplashed(pet) || creatures.isSplashed(other)) continue;
          // It has no quarrel with one that only lies there, unless it has come right up to it.
          if (other.vx === 0 && other.vy === 0 && gapBetween(pet, other, way) > REACH / 2) continue;
          pet.mind.target = other.owner;
          begin(pet.mind, 'hissing', 1.5);
          return true;
        }
        return false;
      },
    },
    acts: {
      hissing: {
        rank: RANK.cross,
        step(pet, wish) {
          const { mind } = pet;
          const other = kit.animal(mind.target);
          wish.looks.bristle = wish.looks.tip = 1;
          wish.looks.mouth = elapsed(mind) < 1 ? 1 : 0;
          wish.looks.ears = -1;
          wish.looks.tailCurve = 0.3;
          wish.wag(0.25, 2);
          if (at(mind, 0)) {
            kit.say(pet, 'cat-hiss', HISS);
            kit.tell('hissed', pet);
          }
          if (!other) return;
          wish.face(pet, other);
          wish.isReckless = true;
          const gap = gapBetween(pet, other, way);
          // One that is cornered cannot back off, and would be swatted for ever.
          if (at(mind, GIVING_WAY.after) && gap <= TOO_CLOSE) {
            const { waits } = mind;
            waits.meet = waits.drink = waits.eat = waits.sniff = GIVING_WAY.seconds;
            const away = atan2(pet.y - other.y, pet.x - other.x);
            return stroll(kit, pet, away, GIVING_WAY.cells, kit.breed.walk);
          }
          if (gap > REACH || elapsed(mind) < WIND_UP || elapsed(mind) > SWAT + 0.1) return;
          // The point of the other's body that is nearest to the cat's nose.
          const nose = kit.noseOf(pet);
          swat.x = nose.x;
          swat.y = nose.y;
          const far = gapBetween(swat, other, way) + 2;
          swat.x -= far * way.x;
          swat.y -= far * way.y;
          swat.owner = pet.owner;
          wish.reachFor(swat, 1);
          if (!at(mind, SWAT)) return;
          context.press(swat);
          kit.say(pet, 'cat-swat', 0.15);
          kit.tell('swatted', pet);
        },
      },
    },
  };
}
