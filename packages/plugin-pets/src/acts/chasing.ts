import { distance } from '@splodge/math';
import type { Kit } from '../kit';
import { nearestDot } from '../laser';
import { begin, elapsed, type Pet, prolong } from '../mind';
import { hasHadEnough, isKeen } from '../mood';
import { type Acts, RANK, type Urge } from './act';

/** Seconds for which it looks for a dot that has gone. */
const SEARCHING = 1.5;
/** Seconds for one pat at a dot within reach. */
const PAT = 0.7;

/** It has had enough of a game, and flops down where it is. */
export function flop(kit: Kit, pet: Pet): void {
  pet.mind.isOutOfBreath = true;
  begin(pet.mind, 'lying', 8);
  kit.tell('lay-down', pet);
}

export function chasingActs(kit: Kit): Acts {
  return {
    chasing: {
      rank: RANK.playing,
      isPlay: true,
      step(pet, wish) {
        const { mind } = pet;
        if (hasHadEnough(mind)) return flop(kit, pet);
        const dot = nearestDot(kit.world.context.state.dots, pet);
        if (dot) {
          kit.aim(pet, dot.x, dot.y, 0);
          prolong(mind, SEARCHING);
        }
        const goal = kit.goalOf(pet);
        const far = distance(pet, goal);
        wish.go(pet, goal, kit.breed.run, kit.length + 8);
        wish.isReckless = true;
        wish.looks.ears = 1;
        if (far > kit.length + 20) return;
        wish.looks.crouch = wish.looks.wiggle = 1;
        wish.wag(0.6, 2.6);
        if (far < kit.length) wish.speed = -kit.breed.walk;
        else if (dot && elapsed(mind) % PAT > 0.6 * PAT) wish.reachFor(goal, 1);
      },
    },
  };
}

export function urgeToChase(kit: Kit): Urge {
  const { creatures, context } = kit.world;
  /** A dog leaves the dot to a cat, whose game it is. */
  const isTaken = (): boolean =>
    !kit.breed.digsIn &&
    creatures.animals.some(
      (other) => other.kind === 'cat' && (other as Pet).mind.act === 'chasing',
    );
  return {
    rank: RANK.playing,
    stir(pet) {
      const { mind } = pet;
      const isWilling = mind.isOutOfBreath ? isKeen(mind) : !hasHadEnough(mind);
      if (!isWilling || !nearestDot(context.state.dots, pet) || isTaken()) return false;
      begin(mind, 'chasing', SEARCHING);
      return true;
    },
  };
}
