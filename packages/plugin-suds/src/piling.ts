import { DT } from '@splodge/kernel';
import { hypot, turnsFor } from '@splodge/math';
import type { Air } from '@splodge/plugin-air';
import { MOST_DOLLOPS, radiusOf } from './foam';
import type { Dollop } from './state';

/** Two dollops push each other when they are nearer than this share of their radii together. */
const ELBOW_ROOM = 0.72;
/** The share of an overlap that closes in a step, beyond the cells of overlap that foam can bear. */
const SPREADING = 0.1;
const BEARS = 0.8;
/** Foam slides in a wind over this many cells/s, at this share of the excess. */
const HOLDS_IN_WIND = 25;
const BLOWN = 0.35;
/** A heap of more dollops than this moves in every other step, by twice as much. */
const CROWD = { each: 100, mostTurns: 2 } as const;

/** Foam is stiff enough to heap up, and spreads only as far as it is squeezed. */
export class Piling {
  private readonly radii = new Float64Array(MOST_DOLLOPS);
  private readonly wind = { x: 0, y: 0 };

  constructor(private readonly air: Air | undefined) {}

  step(foam: Dollop[], step: number): void {
    const steps = turnsFor(foam.length, CROWD.each, CROWD.mostTurns);
    if ((step + 1) % steps !== 0) return;
    const { radii, air } = this;
    const isWindy = air !== undefined && air.fastest > HOLDS_IN_WIND;
    sortAcross(foam);
    let widest = 0;
    for (let i = 0; i < foam.length; i++) {
      radii[i] = radiusOf(foam[i]);
      widest = Math.max(widest, radii[i]);
      foam[i].crowding *= 1 - 0.1 * steps;
    }
    for (let i = 0; i < foam.length; i++) {
      const dollop = foam[i];
      const reach = ELBOW_ROOM * (radii[i] + widest);
      const { x, y } = dollop;
      for (let j = i + 1; j < foam.length && foam[j].x - x < reach; j++) {
        if (Math.abs(foam[j].y - y) < reach)
          elbow(dollop, foam[j], ELBOW_ROOM * (radii[i] + radii[j]), steps);
      }
      if (isWindy) this.blow(dollop, air, steps);
    }
  }

  private blow(dollop: Dollop, air: Air, steps: number): void {
    const { x, y } = air.windAt(dollop.x, dollop.y, this.wind);
    const share = BLOWN * steps * DT * Math.max(0, 1 - HOLDS_IN_WIND / hypot(x, y));
    dollop.x += share * x;
    dollop.y += share * y;
  }
}

/** An insertion sort: from one step to the next, they are nearly in order already. */
function sortAcross(foam: Dollop[]): void {
  for (let i = 1; i < foam.length; i++) {
    const dollop = foam[i];
    let at = i;
    for (; at > 0 && foam[at - 1].x > dollop.x; at--) foam[at] = foam[at - 1];
    foam[at] = dollop;
  }
}

function elbow(a: Dollop, b: Dollop, room: number, steps: number): void {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const distance = hypot(dx, dy);
  if (distance >= room) return;
  const overlap = room - distance;
  a.crowding += 0.1 * steps * overlap;
  b.crowding += 0.1 * steps * overlap;
  const push = SPREADING * steps * Math.max(0, overlap - BEARS);
  const pushX = distance > 0 ? (push * dx) / distance : push;
  const pushY = distance > 0 ? (push * dy) / distance : 0;
  a.x -= pushX;
  a.y -= pushY;
  b.x += pushX;
  b.y += pushY;
}
