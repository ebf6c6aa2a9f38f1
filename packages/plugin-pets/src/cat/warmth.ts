import { PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { direction, hypot, type Vec2 } from '@splodge/math';
import { ROOM_TEMPERATURE } from '@splodge/plugin-paper';
import { type Acts, RANK } from '../acts/act';
import { nap } from '../acts/resting';
import type { Kit } from '../kit';
import { begin, type Pet } from '../mind';

/** °C of paper that is worth crossing the page for, and that is too hot to lie near. */
const COSY = ROOM_TEMPERATURE + 5;
const TOO_HOT = 90;
/** Cells between the places that it considers, and that it keeps from any fire. */
const GRID = 8;
const FIRE_BERTH = 70;
/** Cells from its bed at which it starts to curl up. */
const NEAR_ENOUGH = 14;

/** It finds a bed by the paper's temperature alone, and knows nothing of cups. */
export function createWarmth(kit: Kit): { acts: Acts; goToBed(pet: Pet): boolean } {
  const { heat, obstacles } = kit.world;
  const bed: Vec2 = { x: 0, y: 0 };
  const way: Vec2 = { x: 0, y: 0 };

  const findWarmest = (): boolean => {
    if (!heat?.isAwake) return false;
    let warmest = COSY;
    for (let y = GRID / 2; y < PAGE_HEIGHT; y += GRID) {
      for (let x = GRID / 2; x < PAGE_WIDTH; x += GRID) {
        const celsius = heat.temperatureAt(x, y);
        if (celsius <= warmest) continue;
        warmest = celsius;
        bed.x = x;
        bed.y = y;
      }
    }
    return warmest > COSY && warmest < TOO_HOT && !heat.isBurning(bed.x, bed.y, FIRE_BERTH);
  };

  /** Where something stands on the warmest spot, it curls up against the near side of that. */
  const makeRoom = (pet: Pet): void => {
    for (const thing of obstacles.things) {
      const room = thing.radius + thing.halfLength + 2.25 * kit.breed.build.curled;
      if (hypot(bed.x - thing.x, bed.y - thing.y) >= room) continue;
      direction(way, pet.x - thing.x, pet.y - thing.y);
      bed.x = thing.x + room * way.x;
      bed.y = thing.y + room * way.y;
    }
  };

  return {
    goToBed(pet) {
      if (!findWarmest()) return false;
      makeRoom(pet);
      kit.aim(pet, bed.x, bed.y, kit.breed.numbers.radius);
      begin(pet.mind, 'going-to-bed', 25);
      return true;
    },
    acts: {
      'going-to-bed': {
        rank: RANK.curious,
        step(pet, wish) {
          wish.looks.lids = 0.4;
          if (wish.go(pet, kit.goalOf(pet), kit.breed.walk, NEAR_ENOUGH))
            nap(pet, kit.dice.between(40, 70), true);
        },
      },
    },
  };
}
