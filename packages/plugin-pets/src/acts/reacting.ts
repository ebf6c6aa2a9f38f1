import { isOnPage } from '@splodge/kernel';
import { atan2, type Vec2 } from '@splodge/math';
import type { Kit } from '../kit';
import { at, begin, elapsed, every, finish, type Pet, prolong } from '../mind';
import { hop, isAloft } from '../moving';
import type { Wish } from '../wish';
import { type Acts, RANK, type Urge } from './act';
import { MURMUR, stroll } from './resting';

/** Cells/s upwards: a jump is in the air for over a third of a second. */
const JUMP = 170;
/** Seconds that a sleeper takes to wake. */
const WAKING = 0.3;
/** Loud enough to hear, and too soft to startle another animal. */
export const SPEAKING = 0.3;
/** A level of smoke or of a smell that it dislikes, from which it moves off. Tuned. */
const UNBEARABLE = 0.06;

/** It jumps that way, as soon as it is awake. */
export function jump(pet: Pet, way: Readonly<Vec2>, speed: number): void {
  const { mind } = pet;
  if (isAloft(pet)) return;
  mind.goalX = speed * way.x;
  mind.goalY = speed * way.y;
  if (mind.act === 'sleeping') begin(mind, 'waking', 1);
  else if (mind.act !== 'waking') begin(mind, 'jumping', 1);
}

function lookSurprised({ looks }: Wish): void {
  looks.surprise = looks.ears = looks.tip = 1;
  looks.bristle = looks.mouth = 0.4;
  looks.tailCurve = looks.wag = 0;
}

export function reactingActs(kit: Kit): Acts {
  const { breed } = kit;
  const finger: Vec2 = { x: 0, y: 0 };

  return {
    waking: {
      rank: RANK.escaping,
      step({ mind }, wish) {
        lookSurprised(wish);
        if (elapsed(mind) >= WAKING) begin(mind, 'jumping', 1);
      },
    },
    jumping: {
      rank: RANK.escaping,
      step(pet, wish) {
        const { mind } = pet;
        lookSurprised(wish);
        if (at(mind, 0)) {
          hop(pet, mind.goalX, mind.goalY, JUMP);
          kit.say(pet, breed.voices.startled, MURMUR);
        } else if (!isAloft(pet)) {
          // It looks back to where it came from.
          kit.aim(pet, pet.x - mind.goalX, pet.y - mind.goalY, 0);
          begin(
            mind,
            mind.waits.meet > 0 && kit.animal(mind.target) ? 'backing-off' : 'staring',
            1.3,
          );
        }
      },
    },
    staring: {
      rank: RANK.curious,
      step(pet, wish) {
        wish.watch(pet, kit.goalOf(pet));
        wish.looks.ears = 1;
        wish.looks.tip = 0.6;
        wish.looks.surprise = elapsed(pet.mind) < 0.5 ? 0.7 : 0;
      },
    },
    'backing-off': {
      rank: RANK.busy,
      step(pet, wish) {
        wish.face(pet, kit.animal(pet.mind.target) ?? kit.goalOf(pet));
        wish.speed = -1.3 * breed.walk;
        wish.looks.ears = -1;
        wish.looks.pleading = wish.looks.tip = 1;
        wish.wag(0, 0);
      },
    },
    coming: {
      rank: RANK.called,
      step(pet, wish) {
        const { mind } = pet;
        if (at(mind, 0)) kit.say(pet, breed.voices.startled, MURMUR);
        // It follows a finger off the page, where letting go sends it away.
        const isLedOff = pet.heldBy !== 0 && !isOnPage(pet.fingerX, pet.fingerY);
        kit.aim(pet, pet.fingerX, pet.fingerY, isLedOff ? 0 : 0.6 * kit.length);
        wish.looks.ears = 0.7;
        wish.looks.tip = 0.55;
        wish.wag(0.5, 2 * breed.tail.wagRate);
        if (!breed.digsIn) wish.looks.mouth = wish.looks.tongue = 0.8;
        const isThere = wish.go(pet, kit.goalOf(pet), breed.trot, 6);
        if (pet.heldBy) prolong(mind, 6);
        if (isThere && pet.heldBy) wish.looks.tip = 1;
        else if (isThere) begin(mind, 'greeting', 3.5);
      },
    },
    ignoring: {
      rank: RANK.called,
      step(pet, wish) {
        const { mind } = pet;
        if (at(mind, 0.2)) kit.say(pet, breed.voices.startled, MURMUR / 2);
        finger.x = pet.fingerX;
        finger.y = pet.fingerY;
        wish.watch(pet, finger);
        if (elapsed(mind) > 0.7) wish.looks.gaze *= -0.7;
        wish.looks.sit = 1;
        wish.looks.tip = 0.8;
        wish.looks.lids = elapsed(mind) > 0.7 ? 1 : 0.4;
        wish.wag(0.7, 1.1);
        // A child who keeps on asking wins.
        if (pet.heldBy && elapsed(mind) > 1.2) begin(mind, 'coming', 8);
      },
    },
    greeting: {
      rank: RANK.curious,
      step(pet, wish) {
        const { mind } = pet;
        const { looks } = wish;
        looks.sit = looks.tip = 1;
        looks.ears = 0.6;
        looks.gaze = elapsed(mind) > 1.4 ? 0.3 : 0;
        looks.mouth = elapsed(mind) > 0.3 && (elapsed(mind) < 0.85 || !breed.digsIn) ? 0.8 : 0;
        looks.tongue = breed.digsIn ? 0 : looks.mouth;
        wish.wag(0.6, 2.2 * breed.tail.wagRate);
        if (at(mind, 0.3)) kit.say(pet, breed.voices.hello, SPEAKING);
      },
    },
    'being-stroked': {
      rank: RANK.stroked,
      step(pet, wish) {
        const { looks } = wish;
        looks.bliss = looks.tip = 1;
        looks.ears = -0.35;
        looks.wiggle = 0.5;
        looks.gaze = elapsed(pet.mind) % 2.4 < 1.2 ? 0.3 : -0.3;
        if (!breed.digsIn) looks.mouth = looks.tongue = 1;
        wish.wag(0.7, 2.4 * breed.tail.wagRate);
        if (every(pet.mind, 1.2)) kit.say(pet, breed.voices.pleased, 1.5 * MURMUR);
      },
    },
    leaving: {
      rank: RANK.leaving,
      step(pet, wish) {
        wish.heading = atan2(pet.mind.homeY, pet.mind.homeX);
        wish.speed = wish.room = breed.trot;
        if (!pet.isLeaving) finish(pet.mind);
      },
    },
  };
}

/** Smoke, hot air and sharp smells move it on, asleep or not. */
export function urgeToShy(kit: Kit): Urge {
  return {
    rank: RANK.playing,
    stir(pet) {
      const air = kit.world.smells?.sniff(kit.breed.nose, pet.x, pet.y);
      if (!air || pet.mind.waits.shy > 0 || air.disliked < UNBEARABLE + air.liked) return false;
      pet.mind.waits.shy = pet.mind.waits.sniff = pet.mind.waits.hunt = 2;
      stroll(kit, pet, atan2(air.y, air.x), 130, 0.7 * kit.breed.trot);
      return true;
    },
  };
}
