import { DT, PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { hypot, type Vec2 } from '@splodge/math';
import { act } from './acts';
import type { Calls } from './calls';
import type { Habitat } from './habitat';
import { isAnt } from './mind';
import { FORAGE } from './trip';

/** The last seconds of a skip are really walked. That is long enough for a trail to the middle and back. */
const WALKED_SECONDS = 35;
/** Food that is left out for this many seconds is found. */
const FOUND_SECONDS = 3600;

function silence(): void {
  // Whatever was heard during a skip is long over.
}

function findFood(habitat: Habitat, calls: Calls): void {
  const food: Vec2 = { x: 0, y: 0 };
  if (!habitat.larder.find(PAGE_WIDTH / 2, PAGE_HEIGHT / 2, PAGE_WIDTH, food)) return;
  const isKnown = habitat.creatures.animals
    .filter(isAnt)
    .some(({ mind }) => hypot(mind.goalX - food.x, mind.goalY - food.y) < 2 * FORAGE);
  if (!isKnown && calls.isQuiet) calls.call(food.x, food.y);
}

/** The old trail fades, food that was left out is found, and the ants lay a new trail step by step. */
export function skip(seconds: number, habitat: Habitat, calls: Calls): void {
  const { scent, crowd, creatures, sound } = habitat;
  const walked = Math.min(seconds, WALKED_SECONDS);
  scent.skip(seconds - walked);
  // A trail that faded while they were away did not run out under their feelers.
  for (const { mind } of creatures.animals.filter(isAnt)) mind.onTrail = 0;
  if (seconds >= FOUND_SECONDS) findFood(habitat, calls);
  habitat.sound = silence;
  for (let left = Math.round(walked / DT); left > 0; left--) {
    calls.step();
    crowd.isStale = true;
    for (const animal of creatures.animals)
      if (isAnt(animal) && animal.offTable === 0) act(animal, habitat);
    scent.step();
  }
  habitat.sound = sound;
}
