import { distance, hypot, TAU, type Vec2 } from '@splodge/math';
import type { Body } from '@splodge/plugin-bodies';
import type { Lookout } from '../lookout';
import { speedOf } from '../page';

/** Seconds for which what has been through a puddle still prints. */
const STAYS_WET = 6;
/** Cells of track that a child would notice. */
const LONG_TRACK = 60;
/** A slope that a child has meant, and the cells/s of a ball that plainly rolls down it. */
const CLEAR_TIP = 0.1;
const ROLLING = 70;

interface Traveller extends Vec2 {
  readonly owner: number;
  readonly radius: number;
  readonly z: number;
  readonly vx: number;
  readonly vy: number;
}

/** What rolls or walks through paint and prints it further on, and what rolls downhill. */
export function watchTracks(lookout: Lookout): void {
  const { context, page, used, notes } = lookout;
  const { countsAs } = context;
  const isBall = (body: Body): boolean => countsAs(body, 'ball');
  const isToy = (body: Body): body is Body => isBall(body) || countsAs(body, 'car');
  const toys = page.bodies?.follow(isToy) ?? [];
  const isRoundFruit = (body: Body): body is Body =>
    countsAs(body, 'food') && !countsAs(body, 'egg') && body.halfLength === 0;
  const fruit = page.bodies?.follow(isRoundFruit) ?? [];
  const shakeNote = lookout.noteSound('tilt.shake');

  /** A toy may be rolling when the page opens, so only one that the child has had a hand in counts. */
  context.onStep('fade', () => {
    if (context.clock.gestures.length === 0) return;
    for (let at = 0; at < toys.length; at++)
      if (toys[at].holder !== 0) notes.note('played-with', toys[at], toys[at].owner);
  });
  if (page.bodies) {
    context.on(page.bodies.hooks.bump, ({ body, foot }) => {
      if (!foot || !isBall(body)) return;
      for (const { owner } of context.clock.gestures)
        if (owner === foot.owner) notes.note('played-with', body, body.owner);
    });
  }

  const isInPuddle = ({ x, y, vx, vy }: Traveller): boolean => {
    // Back along the way that it has come since the last glance.
    for (let ago = 0; ago < 0.1; ago += 0.01)
      if (page.isWetPaintAt(x - vx * ago, y - vy * ago)) return true;
    return false;
  };
  const hasLeftTrack = (note: string, traveller: Traveller, length: number): boolean => {
    if (traveller.z > 1 || speedOf(traveller) === 0) return false;
    const dip = notes.within(note, STAYS_WET);
    if (dip?.owner === traveller.owner) return distance(dip, traveller) > length;
    if (!dip && isInPuddle(traveller)) notes.note(note, traveller, traveller.owner);
    return false;
  };

  lookout.onGlance('ball-prints', () => {
    const owner = notes.within('played-with', 15)?.owner;
    const slope = page.bodies?.slope;
    const isTipped = slope !== undefined && hypot(slope.x, slope.y) >= CLEAR_TIP;
    for (const toy of toys) {
      if (!(isTipped || toy.owner === owner) || !isBall(toy)) continue;
      // A ball prints one turn after it has picked paint up.
      if (hasLeftTrack('ball-dip', toy, Math.max(LONG_TRACK, TAU * toy.radius))) return true;
    }
    return false;
  });
  lookout.onGlance('fruit-prints', () =>
    fruit.some((one) => one.holder === 0 && hasLeftTrack('fruit-dip', one, TAU * one.radius)),
  );
  lookout.onGlance('car-tracks', () => {
    for (const toy of toys) {
      // A car's own tool drives it without holding it.
      const isInPlay = used.within(toy.kind, 10) ?? notes.within('played-with', 10);
      if (isInPlay && countsAs(toy, 'car') && hasLeftTrack('car-dip', toy, LONG_TRACK)) return true;
    }
    return false;
  });
  lookout.onGlance('paw-prints', () => {
    for (const animal of page.animals)
      if (countsAs(animal, 'pet') && hasLeftTrack('paw-dip', animal, LONG_TRACK)) return true;
    return false;
  });

  lookout.onGlance('tilt-roll', () => {
    const slope = page.bodies?.slope;
    const steepness = slope ? hypot(slope.x, slope.y) : 0;
    // The slope has the jolts of a shake in it.
    if (!slope || steepness < CLEAR_TIP || notes.within(shakeNote, 2)) return false;
    const thrown = notes.within('played-with', 1)?.owner;
    for (const toy of toys) {
      const downhill = (toy.vx * slope.x + toy.vy * slope.y) / steepness;
      if (isBall(toy) && toy.owner !== thrown && downhill > ROLLING) return true;
    }
    return false;
  });
}
