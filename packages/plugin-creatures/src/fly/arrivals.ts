import { type Context, DT } from '@splodge/kernel';
import { atan2, type Vec2 } from '@splodge/math';
import type { smells as smellsPlugin } from '@splodge/plugin-smells';
import { type Animal, type Creatures, wayOut } from '../public';
import { takeOff } from './flight';
import type { Fly } from './mind';
import { FLIGHT, FLY, MOST_FLIES, NOSE, PATIENCE } from './numbers';

export interface Swarm {
  /** How much there was to come for when it was last measured, in the cells² of `smells.total`. */
  lure: number;
  /** From 0 to 1: how near the next fly is to turning up. */
  nearing: number;
}

export function createSwarm(): Swarm {
  return { lure: 0, nearing: 0 };
}

/** Steps between two sniffs at the whole page. */
const PERIOD = 120;
/** Seconds that a feast takes to bring a fly, and the lure that takes twice as long. Tuned so that a fruit takes a little over a minute, and cold dough over three. */
const SHORTEST_WAIT = 46;
const HALF_LURE = 1800;
/** The share of a wait that is undone by each sniff that finds nothing. */
const FORGOTTEN = 0.2;
/** Less than this is not worth the trip. Tuned so that its own sticky footprints do not keep it. */
const LEAST_LURE = 420;
/** How far a skip can bring a fly on. It is over 1, since the first sniffs come before the smells have risen again. */
const OVERDUE = 1 + 3 * FORGOTTEN;
/** Cells beyond the edge at which one comes into being, out of sight. */
const OUTSIDE = 16;

/** The share of a wait that passes in a second: lure/(lure + 1800) in 46. */
function nearingRate(lure: number): number {
  return lure / (lure + HALF_LURE) / SHORTEST_WAIT;
}

function isFly(animal: Animal): animal is Fly {
  return animal.kind === FLY.id;
}

/** Flies come by themselves while there is something to come for, and go when there is not. */
export function followLure(context: Context<{ swarm: Swarm }>, creatures: Creatures): void {
  const { state, clock, dice } = context;
  const { perches } = creatures;
  const smells = context.optional<typeof smellsPlugin>('smells');
  const edge: Vec2 = { x: 0, y: 0 };
  const way: Vec2 = { x: 0, y: 0 };

  const countFlies = (): number => {
    const { animals } = creatures;
    let count = 0;
    for (let at = 0; at < animals.length; at++) if (isFly(animals[at])) count++;
    return count;
  };

  const arrive = (): void => {
    smells?.alongEdge(NOSE, dice.roll(), edge);
    wayOut(way, edge);
    const angle = atan2(-way.y, -way.x);
    const fly = creatures.bring(FLY.id, edge.x + OUTSIDE * way.x, edge.y + OUTSIDE * way.y, angle);
    takeOff(fly as Fly, angle, FLIGHT.cruise);
    fly.z = FLIGHT.height;
  };

  const losePatience = (seconds: number): void => {
    for (const fly of creatures.animals) {
      if (!isFly(fly)) continue;
      const { mind } = fly;
      mind.patience = state.swarm.lure > 0 ? PATIENCE.last : mind.patience - seconds;
      if (mind.patience <= 0) creatures.sendAway(fly, wayOut(way, fly));
    }
  };

  // Ahead of the animals' own step, so that a fly sits where its perch is now.
  context.onStep(
    'things',
    () => {
      const isTurn = clock.step % PERIOD === PERIOD - 1;
      const flies = countFlies();
      if (flies > 0) perches.gather();
      if (!isTurn) return;
      const { swarm } = state;
      const lure = smells?.total(NOSE) ?? 0;
      swarm.lure = lure < LEAST_LURE ? 0 : lure;
      losePatience(PERIOD * DT);
      if (swarm.lure === 0 || flies >= MOST_FLIES) {
        swarm.nearing = Math.max(0, swarm.nearing - FORGOTTEN);
        return;
      }
      swarm.nearing += dice.between(0, 2) * nearingRate(swarm.lure) * PERIOD * DT;
      if (swarm.nearing < 1) return;
      swarm.nearing = 0;
      arrive();
    },
    { after: ['bodies'] },
  );

  context.on(context.hooks.skip, (seconds) => {
    const { swarm } = state;
    // Food that was only just put out has not been smelt yet. If there is none, the next sniff says so.
    swarm.nearing = Math.min(
      OVERDUE,
      swarm.nearing + seconds * nearingRate(swarm.lure || HALF_LURE),
    );
  });
}
