// How a pet gets clean.
import { hypot, sin, TAU } from '@splodge/math';
import type { Kit } from '../kit';
import { at, begin, elapsed, every, type Pet, prolong } from '../mind';
import type { Wish } from '../wish';
import { type Acts, RANK, type Urge } from './act';
import { SPEAKING } from './reacting';
import { MURMUR } from './resting';

/** The share of its mess that each flick of a shake throws off, and each flick of a washing paw. */
const FLICK = { shake: 0.3, paw: 0.5 } as const;
/** Seconds that a shake lasts, and between the flicks of a shake and of a paw. */
const SHAKE = 1.1;
const BEAT = { shake: 0.13, paw: 0.45 } as const;
/** Cells³. So little goes in one flick. */
const LAST_OF_IT = 12;
/** Steps without a drop after which it takes the splashing to be over. */
const DRIPPING = 24;
/** Seconds before it shakes again: while drops keep landing on it, and for messy paws alone. */
export const WAIT = { splashed: 2.5, paws: 8 } as const;

const isSplashed = ({ world }: Kit, { mind }: Pet): boolean => world.paws.isSplashed(mind.feet);

export function groomingActs(kit: Kit): Acts {
  const { breed, world } = kit;
  const body = {
    x: 0,
    y: 0,
    z: 0.6 * breed.numbers.height,
    radius: 0,
    halfLength: 0,
    angle: 0,
    owner: 0,
  };

  /** It is thrown off as drops, and never swallowed, since it may be anything. */
  const flick = ({ x, y, radius, halfLength, angle, owner, mind }: Pet, share: number): void => {
    const mess = world.paws.mess(mind.feet);
    Object.assign(body, { x, y, radius, halfLength, angle, owner });
    world.paws.shake(mind.feet, body, mess < LAST_OF_IT ? 1 : share);
  };

  const wash = (pet: Pet, wish: Wish): void => {
    const { looks } = wish;
    const rub = sin((TAU * elapsed(pet.mind)) / BEAT.paw);
    const isClean = !isSplashed(kit, pet);
    looks.sit = looks.tip = 1;
    looks.lids = 1;
    looks.gaze = -0.35 - 0.25 * rub;
    looks.tongue = isClean && rub > 0 ? 0.9 : 0.2;
    looks.tailCurve = 2.2;
    wish.reachFor(kit.noseOf(pet), 0.94 + 0.06 * rub);
  };

  return {
    shaking: {
      rank: RANK.playing,
      step(pet, wish) {
        const { mind } = pet;
        const { looks } = wish;
        looks.shiver = 1;
        looks.bristle = looks.tip = 0.7;
        if (!breed.isFastidious) looks.mouth = looks.tongue = 1;
        wish.wag(0.6, 5);
        if (at(mind, 0.15)) {
          kit.say(pet, 'pet-shake', SPEAKING);
          kit.tell('shook', pet);
        }
        if (mind.age === 0 || !every(mind, BEAT.shake)) return;
        const isLast = elapsed(mind) > SHAKE - 1.5 * BEAT.shake;
        flick(pet, isLast && !breed.isFastidious ? 1 : FLICK.shake);
      },
    },
    washing: { rank: RANK.idle, step: wash },
    cleaning: {
      rank: RANK.playing,
      step(pet, wish) {
        const { mind } = pet;
        wash(pet, wish);
        if (at(mind, BEAT.paw)) kit.tell('washed', pet);
        if (mind.age > 0 && every(mind, BEAT.paw)) flick(pet, FLICK.paw);
        if (isSplashed(kit, pet)) prolong(mind, BEAT.paw);
      },
    },
    bathing: {
      rank: RANK.stroked,
      step(pet, wish) {
        const { mind } = pet;
        const { looks } = wish;
        looks.sit = looks.tip = 1;
        if (every(mind, 0.7)) kit.say(pet, 'pet-lather', MURMUR);
        if (at(mind, 0.4)) kit.tell('bathed', pet);
        if (breed.isFastidious) {
          looks.ears = -1;
          looks.lids = 0.5;
          looks.tailCurve = 1.6;
          wish.wag(0.5, 1.4);
          return;
        }
        looks.mouth = looks.tongue = looks.bliss = 1;
        looks.gaze = 0.5 * sin(TAU * 0.6 * elapsed(mind));
        wish.wag(0.7, 4);
        if (every(mind, 1.2)) kit.say(pet, breed.voices.pleased, 1.5 * MURMUR);
      },
    },
  };
}

function shake({ mind }: Pet, wait: number): boolean {
  mind.waits.shake = wait;
  begin(mind, 'shaking', SHAKE);
  return true;
}

export function urgesToGroom(kit: Kit): Urge[] {
  const { breed, world } = kit;
  const isSoaked = ({ mind }: Pet): boolean => world.paws.mess(mind.feet) >= breed.tooMessy;
  return [
    {
      // It sees to a splash as soon as the drops stop, even in the middle of a game.
      rank: RANK.called,
      stir(pet) {
        const { act, dry, waits } = pet.mind;
        if (act === 'shaking' || act === 'cleaning' || !isSplashed(kit, pet)) return false;
        if (dry < DRIPPING && waits.shake > 0) return false;
        if (!breed.isFastidious || isSoaked(pet)) return shake(pet, WAIT.splashed);
        begin(pet.mind, 'cleaning', 3 * BEAT.paw);
        return true;
      },
    },
    {
      // Messy paws wait for the end of a walk, whose track would end there.
      rank: RANK.busy,
      stir(pet) {
        const { act, waits } = pet.mind;
        const isStill = hypot(pet.vx, pet.vy) < 10 && act !== 'strolling';
        return isStill && waits.shake === 0 && isSoaked(pet) && shake(pet, WAIT.paws);
      },
    },
  ];
}
