import { distance, hypot, lerp, sin, TAU } from '@splodge/math';
import type { PetsEvent } from '../events';
import type { Kit } from '../kit';
import { PetLarder } from '../larder';
import { at, begin, elapsed, every, type Pet, prolong } from '../mind';
import type { Wish } from '../wish';
import { type Act, type Acts, RANK, type Urge } from './act';
import { MURMUR, stroll } from './resting';

/** Seconds: the longest that it follows a smell or eats, and until it is hungry or tempted again. */
const TRACKING = 20;
const MEAL = 20;
const FULL = 15;
const RESOLVE = 40;
/** Seconds for which it keeps on its way when the smell fails, as it does at the thin edge of a plume. */
const PERSISTS = 2.5;
/** Cells. Further than it goes in that time. */
const FAR_OFF = 300;
/** A fainter pull than this leads nowhere. */
const FAINTEST_PULL = 0.08;
/** Seconds between licks. */
const LICKING = 0.25;
/** Cells that it leaves between its nose and what it must not eat. */
const RESPECTFUL = 8;
/** Seconds that a drink of water lasts, and until it wants another. */
const DRINK = 6;
const QUENCHED = 45;
/** Cells. It trots to what is further off. */
const WORTH_A_TROT = 120;
/** Steps between looks for food. */
const GLANCING = 30;

/** It follows its nose until it sees food, and then eats it or leaves it. */
export function createFeeding(
  kit: Kit,
  tellReason?: (pet: Pet) => void,
): { acts: Acts; urges: Urge[] } {
  const { breed, world } = kit;
  const larder = new PetLarder(kit);
  const badForPets = world.paper.tracesNamed(['badForPets']);

  /** If a smell that it likes leads somewhere, its goal becomes a point far off that way. */
  const pickUpScent = ({ x, y, mind }: Pet): boolean => {
    const air = world.smells?.sniff(breed.nose, x, y);
    const pull = air && air.liked > air.disliked ? hypot(air.x, air.y) : 0;
    if (!air || pull <= FAINTEST_PULL) return false;
    mind.goalX = x + (FAR_OFF * air.x) / pull;
    mind.goalY = y + (FAR_OFF * air.y) / pull;
    return true;
  };

  const snuffle = (pet: Pet, wish: Wish): void => {
    wish.looks.crouch = 1;
    wish.looks.tip = 0;
    wish.looks.gaze += 0.3 * sin(TAU * 1.3 * elapsed(pet.mind));
    wish.wag(0.5, 1.9 * breed.tail.wagRate);
    if (every(pet.mind, 0.9)) kit.say(pet, 'dog-sniff', MURMUR / 2);
  };

  /** Brings its nose to so many cells short of its goal, backwards if it is standing over it. */
  const noseUp = (pet: Pet, wish: Wish, short: number): boolean => {
    const goal = kit.goalOf(pet);
    const over = kit.length + short - distance(pet, goal);
    wish.go(pet, goal, over < -WORTH_A_TROT ? breed.trot : 1.8 * breed.walk, kit.length + short);
    if (over > 3) wish.speed = -breed.walk;
    return distance(kit.noseOf(pet), goal) < short + 8;
  };

  const seeFood = (pet: Pet): boolean => {
    const { mind } = pet;
    const find = mind.waits.eat === 0 ? larder.look(pet, mind.waits.refuse === 0) : undefined;
    if (!find) return false;
    // It makes for the near edge of a fruit or a cup.
    const short = find.radius / Math.max(1, distance(pet, find));
    kit.aim(pet, lerp(find.x, pet.x, short), lerp(find.y, pet.y, short), 0);
    mind.target = find.owner;
    const drink = find.food > 0 ? 'lapping' : 'drinking';
    const meal = find.texture === 'drink' ? drink : 'eating';
    if (find.spoiltBy !== 0) begin(mind, 'tempted', 6);
    else if (mind.act !== meal) {
      mind.hasSwallowed = false;
      begin(mind, meal, meal === 'drinking' ? DRINK : MEAL);
    }
    return true;
  };

  /** It tells of a drink at the first lap, and of a meal once that is over. */
  const dining = (event: PetsEvent): Act => ({
    rank: RANK.busy,
    step(pet, wish) {
      const { mind } = pet;
      const isThere = noseUp(pet, wish, 0);
      wish.looks.tip = 0;
      wish.looks.wiggle = 0.4;
      wish.looks.tongue = isThere ? 0.7 + 0.6 * sin((TAU * elapsed(mind)) / LICKING) : 0.6;
      wish.wag(0.65, 2.25 * breed.tail.wagRate);
      if (!every(mind, LICKING)) return;
      const hadSwallowed = mind.hasSwallowed;
      if (larder.lick(pet) > 1) {
        kit.say(pet, 'dog-lick', MURMUR);
        if (!hadSwallowed && event !== 'ate') kit.tell(event, pet);
        mind.hasSwallowed = true;
      }
      const hasEaten = mind.hasSwallowed && event === 'ate';
      const isFull = elapsed(mind) >= (event === 'drank' ? DRINK : MEAL) - LICKING;
      if (isFull && event !== 'drank') mind.waits.eat = FULL;
      const { act } = mind;
      const hasMore = !isFull && seeFood(pet);
      if (hasMore && mind.act === act) return;
      if (hasEaten) kit.tell(event, pet);
      if (event !== 'ate') mind.waits.drink = QUENCHED;
      if (hasMore) return;
      mind.waits.sniff = FULL;
      begin(mind, 'greeting', 2.5);
    },
  });

  /** It has really left something only if that is still there. */
  const leave = (pet: Pet): void => {
    const find = larder.forbidden(pet);
    if (!find) return;
    const isBadForPets = (find.spoiltBy & badForPets) !== 0;
    kit.say(pet, breed.voices.wistful, 2 * MURMUR);
    kit.tell(isBadForPets ? 'refused' : 'spurned', pet);
    if (isBadForPets) tellReason?.(pet);
  };

  return {
    urges: [
      { rank: RANK.busy, stir: (pet) => world.context.clock.step % GLANCING === 0 && seeFood(pet) },
      {
        rank: RANK.curious,
        stir(pet) {
          const { mind } = pet;
          if (mind.waits.sniff > 0 || mind.waits.eat > 0 || !pickUpScent(pet)) return false;
          begin(mind, 'sniffing', PERSISTS);
          return true;
        },
      },
    ],
    acts: {
      sniffing: {
        rank: RANK.curious,
        step(pet, wish) {
          if (elapsed(pet.mind) < TRACKING && pickUpScent(pet)) prolong(pet.mind, PERSISTS);
          wish.face(pet, kit.goalOf(pet));
          wish.speed = wish.room = 1.6 * breed.walk;
          snuffle(pet, wish);
          // A trail that it has lost is soon worth another try, and one that led nowhere is not.
          pet.mind.waits.sniff = elapsed(pet.mind) < TRACKING ? 0 : TRACKING;
        },
      },
      eating: dining('ate'),
      lapping: dining('lapped'),
      drinking: dining('drank'),
      tempted: {
        rank: RANK.busy,
        step(pet, wish) {
          const { mind } = pet;
          mind.waits.refuse = mind.waits.sniff = RESOLVE;
          if (noseUp(pet, wish, RESPECTFUL) || elapsed(mind) > 5) begin(mind, 'refusing', 8);
        },
      },
      refusing: {
        rank: RANK.busy,
        step(pet, wish) {
          const { mind } = pet;
          const { looks } = wish;
          if (elapsed(mind) < 1.3) return snuffle(pet, wish);
          looks.sit = looks.drool = 1;
          looks.mouth = looks.tongue = 0.6;
          looks.tip = looks.pleading = elapsed(mind) > 2.4 ? 1 : 0.3;
          looks.gaze = elapsed(mind) > 3.4 ? 0.3 : 0;
          looks.ears = -0.4;
          if (at(mind, 2.4)) leave(pet);
          if (elapsed(mind) > 7) stroll(kit, pet, pet.angle + 2.6, 150, breed.walk);
        },
      },
    },
  };
}
