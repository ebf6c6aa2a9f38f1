import { cos, lerp, noise, sin, TAU } from '@splodge/math';
import type { Kit } from '../kit';
import { begin, elapsed, every, finish, type Pet } from '../mind';
import type { Wish } from '../wish';
import { type Acts, RANK } from './act';

/** Too soft to startle a pigeon. */
export const MURMUR = 0.12;

/** It looks this way and that, pricks its ears, and now and then gazes up at the child. */
export function fidget(kit: Kit, { owner, mind }: Pet, { looks }: Wish): void {
  const time = kit.world.context.clock.step / 60;
  // A head holds still and then turns, so the glance changes only once in a while.
  const glance = Math.floor(time / 1.3);
  const isLookingUp = noise(0.45 * glance, 7, owner) > 0.45;
  looks.gaze = (isLookingUp ? 0.9 : 2) * (noise(glance, 0, owner) - 0.5);
  looks.tip = isLookingUp ? 1 : 0.35;
  looks.ears = noise(2 * time, 3, owner) > 0.7 ? 0.8 : 0;
  if (kit.breed.digsIn) return;
  looks.mouth = isLookingUp || mind.isOutOfBreath ? 0.6 : 0;
  looks.tongue = looks.mouth > 0 ? 0.8 + 0.2 * sin(TAU * 2.5 * time) : 0;
}

export function stroll(kit: Kit, pet: Pet, angle: number, far: number, speed: number): void {
  kit.aim(pet, pet.x + far * cos(angle), pet.y + far * sin(angle));
  pet.mind.hurry = speed;
  begin(pet.mind, 'strolling', 4 + (3 * far) / speed);
}

/** One of the things that any pet does with nothing on its mind. */
export function loaf(kit: Kit, pet: Pet): void {
  const { dice, breed } = kit;
  const roll = dice.roll();
  if (pet.mind.act !== 'strolling' && roll < 0.65) {
    stroll(kit, pet, pet.angle + 1.6 * dice.bell(), dice.between(90, 220), breed.walk);
  } else if (roll < 0.3) begin(pet.mind, 'standing', dice.between(1.5, 3));
  else if (roll < 0.88) begin(pet.mind, 'sitting', dice.between(3, 6));
  else begin(pet.mind, 'lying', dice.between(5, 9));
}

/** It curls up at its goal, which is where it stands unless it has found a bed. */
export function nap(pet: Pet, seconds: number, isInBed = false): void {
  const { mind } = pet;
  if (!isInBed) {
    mind.goalX = pet.x;
    mind.goalY = pet.y;
  }
  begin(mind, 'sleeping', seconds);
}

export function restingActs(kit: Kit): Acts {
  return {
    standing: { rank: RANK.idle, step: (pet, wish) => fidget(kit, pet, wish) },
    sitting: {
      rank: RANK.idle,
      step(pet, wish) {
        fidget(kit, pet, wish);
        wish.looks.sit = 1;
        wish.looks.tip = Math.max(0.65, wish.looks.tip);
        wish.looks.tailCurve *= 1.7;
      },
    },
    lying: {
      rank: RANK.idle,
      step(pet, wish) {
        fidget(kit, pet, wish);
        wish.looks.lie = 1;
        wish.looks.lids = pet.mind.isOutOfBreath ? 0.45 : 0;
        wish.looks.wagRate *= 0.5;
      },
    },
    strolling: {
      rank: RANK.idle,
      step(pet, wish) {
        if (wish.go(pet, kit.goalOf(pet), pet.mind.hurry)) finish(pet.mind);
      },
    },
    sleeping: {
      rank: RANK.busy,
      step(pet, { looks }) {
        const { mind } = pet;
        looks.curl = looks.lids = 1;
        looks.tip = 0.7;
        looks.ears = -0.15;
        looks.bliss = mind.touched > 0 ? 1 : 0;
        if (mind.looks.curl < 0.95) {
          pet.x = lerp(pet.x, mind.goalX, 0.04 * mind.looks.curl);
          pet.y = lerp(pet.y, mind.goalY, 0.04 * mind.looks.curl);
        }
        if (mind.age > 0 && every(mind, mind.touched > 0 ? 1.2 : 6.4))
          kit.say(pet, kit.breed.voices.asleep, MURMUR / 2);
        if (mind.age === mind.lasts - 1) begin(mind, 'yawning', 2);
      },
    },
    yawning: {
      rank: RANK.curious,
      step({ mind }, { looks }) {
        const isWide = elapsed(mind) > 0.4 && elapsed(mind) < 1.5;
        looks.lie = looks.tip = 1;
        looks.lids = isWide ? 1 : 0.4;
        looks.mouth = isWide ? 1 : 0;
        looks.tongue = 0.4 * looks.mouth;
        looks.ears = -0.6 * looks.mouth;
      },
    },
  };
}
