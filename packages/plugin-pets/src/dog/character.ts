import { distance, sin, TAU, type Vec2 } from '@splodge/math';
import type { Animal } from '@splodge/plugin-creatures';
import { gapBetween } from '@splodge/plugin-creatures';
import { type Character, RANK } from '../acts/act';
import { urgeToChase } from '../acts/chasing';
import { createFeeding } from '../acts/feeding';
import { urgesToGroom } from '../acts/grooming';
import { urgeToShy } from '../acts/reacting';
import { loaf, nap, stroll } from '../acts/resting';
import type { PetsVoice } from '../events';
import type { Kit } from '../kit';
import { at, begin, elapsed, type Pet } from '../mind';
import { createBounding } from './bounding';
import { createFetching } from './fetching';
import { createReason } from './reason';
import { createTickles } from './tickles';

/** As loud as a bang, so it sends up whatever is jumpy at noise. */
const BARK = 1;
/** The chances of what it does with nothing to do, and of barking at what made it jump. */
const CHANCES = { meet: 0.35, bark: 0.1, spin: 0.07, trot: 0.15, nap: 0.04, answer: 0.6 } as const;
/** Kilograms. It noses up to an animal that is big enough to play with. */
const PLAYMATE = 1;
/** Cells within which it barks at a bird. */
const TOO_NEAR = 150;

export function createDog(kit: Kit): Character {
  const { dice, breed } = kit;
  const { context, creatures } = kit.world;
  const bounding = createBounding(kit);
  const feeding = createFeeding(kit, createReason(kit));
  const fetching = createFetching(kit);
  const tickles = createTickles(kit);
  const way: Vec2 = { x: 0, y: 0 };

  const playmateOf = (pet: Pet): Animal | undefined =>
    creatures.animals.find(
      (other) => other !== pet && (creatures.numbersOf(other)?.mass ?? 0) >= PLAYMATE,
    );
  const seesBird = (pet: Pet): boolean =>
    creatures.animals.some(
      (other) => context.countsAs(other, 'bird') && distance(pet, other) < TOO_NEAR,
    );

  return {
    acts: {
      ...bounding.acts,
      ...feeding.acts,
      ...fetching.acts,
      ...tickles.acts,
      barking: {
        rank: RANK.called,
        step(pet, wish) {
          const { mind } = pet;
          const isOpen =
            elapsed(mind) % 0.4 > 0.1 && elapsed(mind) % 0.4 < 0.28 && elapsed(mind) < 0.8;
          wish.looks.mouth = wish.looks.ears = isOpen ? 1 : 0;
          wish.looks.tip = isOpen ? 1 : 0.5;
          wish.wag(0.6, 4);
          if (at(mind, 0.12) || at(mind, 0.52)) kit.say(pet, 'dog-bark' satisfies PetsVoice, BARK);
          if (at(mind, 0.12)) kit.tell('barked', pet);
        },
      },
      nosing: {
        rank: RANK.curious,
        step(pet, wish) {
          const other = kit.animal(pet.mind.target);
          pet.mind.waits.meet = 90;
          if (!other) return;
          const gap = gapBetween(pet, other, way);
          wish.go(pet, other, breed.walk);
          wish.room = Math.max(0, gap - 5);
          wish.looks.crouch = gap < 40 ? 1 : 0;
          wish.looks.ears = 0.7;
          wish.wag(0.6, 3.2);
        },
      },
      'chasing-its-tail': {
        rank: RANK.curious,
        isPlay: true,
        step(pet, wish) {
          wish.heading = pet.angle + 1;
          wish.speed = wish.room = breed.walk;
          wish.looks.gaze = 1;
          wish.looks.tailCurve = -1.5;
          wish.looks.mouth = wish.looks.tongue = 0.7 + 0.3 * sin(TAU * 3 * elapsed(pet.mind));
        },
      },
    },
    urges: [
      fetching.urge,
      urgeToChase(kit),
      tickles.dustUrge,
      urgeToShy(kit),
      ...urgesToGroom(kit),
      tickles.urge,
      ...feeding.urges,
    ],
    potter(pet) {
      const { mind } = pet;
      const playmate = mind.waits.meet === 0 ? playmateOf(pet) : undefined;
      const barks = mind.act === 'staring' || seesBird(pet) ? CHANCES.answer : CHANCES.bark;
      const isDrowsy = dice.chance(CHANCES.nap) && !mind.waits.nap;
      if (mind.act !== 'yawning' && (mind.isOutOfBreath || isDrowsy))
        nap(pet, dice.between(15, 30));
      else if (bounding.tryOn(pet)) return;
      else if (playmate && dice.chance(CHANCES.meet)) {
        mind.target = playmate.owner;
        begin(mind, 'nosing', 14);
      } else if (mind.act !== 'barking' && dice.chance(barks)) begin(mind, 'barking', 1.1);
      else if (dice.chance(CHANCES.spin)) begin(mind, 'chasing-its-tail', 3);
      else if (dice.chance(CHANCES.trot))
        stroll(kit, pet, dice.between(0, TAU), 220, 0.7 * breed.trot);
      else loaf(kit, pet);
    },
    answer({ mind }, isTouched) {
      if (isTouched) begin(mind, 'barking', 1.1);
      else begin(mind, 'coming', 8);
    },
  };
}
