import { type Acts, RANK } from '../acts/act';
import type { Kit } from '../kit';
import { begin, elapsed, every, type Pet } from '../mind';
import { isWithinReach, nearestPrey } from '../prey';

/** Cells from which it goes for prey, and that it leaves between its nose and prey that has not gone. */
const SIGHT = 320;
const SHORT = 14;
/** The chance that it does when it has nothing else to do, and the seconds until it may again. */
const EAGERNESS = 0.6;
const BREATHER = 25;
/** Seconds of bowing, as a dog does to ask for a game. */
const BOW = 0.7;

/** A puppy cannot creep. It bows, bounds straight at its prey, and barks after it. */
export function createBounding(kit: Kit): { acts: Acts; tryOn(pet: Pet): boolean } {
  return {
    tryOn(pet) {
      const { mind } = pet;
      const prey = mind.waits.hunt === 0 ? nearestPrey(kit, pet, SIGHT) : undefined;
      if (!prey || !kit.dice.chance(EAGERNESS)) return false;
      mind.target = prey.owner;
      mind.waits.hunt = BREATHER;
      if (kit.world.context.countsAs(prey, 'stranger')) begin(mind, 'inspecting', 12);
      else begin(mind, 'bounding', 5);
      return true;
    },
    acts: {
      // It walks up to what it has never met, so as not to scare it off, and has a good sniff.
      inspecting: {
        rank: RANK.curious,
        step(pet, wish) {
          const stranger = kit.animal(pet.mind.target);
          if (!stranger || stranger.isLeaving) return begin(pet.mind, 'barking', 1.1);
          wish.looks.ears = 1;
          wish.wag(0.5, 3);
          if (!wish.go(pet, stranger, 1.7 * kit.breed.walk, kit.length + stranger.radius + SHORT))
            return;
          kit.tell('sniffed', pet);
          begin(pet.mind, 'snuffling', 2.5);
        },
      },
      snuffling: {
        rank: RANK.curious,
        step(pet, wish) {
          const stranger = kit.animal(pet.mind.target);
          if (stranger) wish.go(pet, stranger, kit.breed.walk, kit.length + stranger.radius);
          wish.looks.tip = 0;
          wish.wag(0.8, 4);
          if (every(pet.mind, 0.6)) kit.say(pet, 'dog-sniff', 0.08);
        },
      },
      bounding: {
        rank: RANK.curious,
        isPlay: true,
        step(pet, wish) {
          const { mind } = pet;
          const prey = kit.animal(mind.target);
          if (!prey || !isWithinReach(prey)) return begin(mind, 'barking', 1.1);
          wish.looks.ears = 1;
          wish.looks.mouth = wish.looks.tongue = 0.8;
          wish.wag(0.7, 4);
          if (elapsed(mind) < BOW) {
            wish.face(pet, prey);
            wish.looks.crouch = wish.looks.wiggle = 1;
          } else if (wish.go(pet, prey, kit.breed.trot, kit.length + prey.radius + SHORT))
            begin(mind, 'barking', 1.1);
        },
      },
    },
  };
}
