import type { Character } from '../acts/act';
import { urgeToChase } from '../acts/chasing';
import { createFeeding } from '../acts/feeding';
import { urgesToGroom } from '../acts/grooming';
import { urgeToShy } from '../acts/reacting';
import { loaf, nap } from '../acts/resting';
import type { Kit } from '../kit';
import { begin } from '../mind';
import { createHissing } from './hissing';
import { createHunting } from './hunting';
import { createPlaying } from './playing';
import { createWarmth } from './warmth';

/** The chances that it comes when it is called, and that with nothing to do it naps or washes. */
const OBEDIENCE = 0.65;
const NAPS = { warm: 0.7, cold: 0.05 } as const;
const WASHES = 0.2;

export function createCat(kit: Kit): Character {
  const { dice } = kit;
  const feeding = createFeeding(kit);
  const hissing = createHissing(kit);
  const hunting = createHunting(kit);
  const playing = createPlaying(kit);
  const warmth = createWarmth(kit);

  return {
    acts: {
      ...feeding.acts,
      ...hissing.acts,
      ...hunting.acts,
      ...playing.acts,
      ...warmth.acts,
    },
    urges: [
      hissing.urge,
      urgeToChase(kit),
      urgeToShy(kit),
      playing.urge,
      ...urgesToGroom(kit),
      hunting.urge,
      ...feeding.urges,
    ],
    potter(pet) {
      const { mind } = pet;
      const isRested = mind.act === 'yawning';
      const isDrowsy = mind.isOutOfBreath || dice.chance(NAPS.warm) || mind.act === 'sitting';
      if (!isRested && isDrowsy && warmth.goToBed(pet)) return;
      if (!isRested && (mind.isOutOfBreath || dice.chance(NAPS.cold)))
        nap(pet, dice.between(15, 30));
      else if (mind.act !== 'washing' && dice.chance(WASHES))
        begin(mind, 'washing', dice.between(2.5, 4));
      else loaf(kit, pet);
    },
    answer({ mind }, isTouched) {
      if (isTouched || dice.chance(OBEDIENCE)) begin(mind, 'coming', 8);
      else begin(mind, 'ignoring', 2.5);
    },
  };
}
