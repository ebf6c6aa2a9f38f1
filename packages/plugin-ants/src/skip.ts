import { DT, PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { hypot, type Vec2 } from '@splodge/math';
import { act } from './acts';
import type { Calls } from './calls';
import type { Habitat } from './habitat';
import { haul } from './haul';
import { type Ant, isAnt, isLaden } from './mind';
import { FORAGE } from './trip';

/** The last seconds of a skip are really walked. That is long enough for a trail to the middle and back. */
const WALKED_SECONDS = 35;
/** Food that is left out for this many seconds is found. */
const FOUND_SECONDS = 3600;

/** Seconds for each trip in the time that is not walked. Tuned so that a file takes a pour in an hour or two. */
const TRIP_SECONDS = 1200;

function silence(): void {
  // Whatever was heard during a skip is long over.
}

function isBoundFor({ mind }: Ant, food: Readonly<Vec2>): boolean {
  return hypot(mind.goalX - food.x, mind.goalY - food.y) < 2 * FORAGE;
}

/** Calls ants to food that none knows of, and returns where that is. */
function findFood({ larder, creatures }: Habitat, calls: Calls): Vec2 | undefined {
  const food: Vec2 = { x: 0, y: 0 };
  if (!calls.isQuiet || !larder.find(PAGE_WIDTH / 2, PAGE_HEIGHT / 2, PAGE_WIDTH, food)) return;
  if (creatures.animals.filter(isAnt).some((ant) => isBoundFor(ant, food))) return;
  calls.call(food.x, food.y);
  return food;
}

/** Plays the ants forward, and returns those that got a crumb home. */
function walk(seconds: number, habitat: Habitat, calls: Calls): Set<Ant> {
  const { scent, crowd, creatures, sound } = habitat;
  const carriers = new Set<Ant>();
  habitat.sound = silence;
  for (let left = Math.round(seconds / DT); left > 0; left--) {
    calls.step();
    crowd.isStale = true;
    for (const ant of creatures.animals) {
      if (!isAnt(ant) || ant.offTable > 0) continue;
      const wasLaden = isLaden(ant.mind);
      act(ant, habitat);
      if (wasLaden && !isLaden(ant.mind)) carriers.add(ant);
    }
    scent.step();
  }
  habitat.sound = sound;
  return carriers;
}

/**
 * The old trail fades, food that was left out is found, and the ants lay a new trail step by step.
 * Those whose trail was there before, and still gets through, have been carrying all along.
 */
export function skip(seconds: number, habitat: Habitat, calls: Calls): void {
  const { scent, creatures } = habitat;
  const walked = Math.min(seconds, WALKED_SECONDS);
  scent.skip(seconds - walked);
  // A trail that faded while they were away did not run out under their feelers.
  for (const { mind } of creatures.animals.filter(isAnt)) mind.onTrail = 0;
  const found = seconds >= FOUND_SECONDS ? findFood(habitat, calls) : undefined;
  const trips = Math.floor(seconds / TRIP_SECONDS);
  for (const ant of walk(walked, habitat, calls))
    if (!found || !isBoundFor(ant, found)) haul(ant, trips, habitat);
}
