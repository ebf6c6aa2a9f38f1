import { DT } from '@splodge/kernel';
import { hypot } from '@splodge/math';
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

/** Foam is stiff enough to heap up, and spreads only as far as it is squeezed. */
export class Piling {
  private readonly radii = new Float64Array(MOST_DOLLOPS);
  private readonly wind = { x: 0, y: 0 };

  constructor(private readonly air: Air | undefined) {}

  step(foam: Dollop[]): void {
    sortAcross(foam);
    let widest = 0;
    for (let i = 0; i < foam.length; i++) {
      this.radii[i] = radiusOf(foam[i]);
      widest = Math.max(widest, this.radii[i]);
      foam[i].crowding *= 0.9;
    }
    for (let i = 0; i < foam.length; i++) {
      const reach = ELBOW_ROOM * (this.radii[i] + widest);
      for (let j = i + 1; j < foam.length && foam[j].x - foam[i].x < reach; j++) {
        elbow(foam[i], foam[j], ELBOW_ROOM * (this.radii[i] + this.radii[j]));
      }
      if (this.air && this.air.fastest > HOLDS_IN_WIND) this.blow(foam[i], this.air);
    }
  }

  private blow(dollop: Dollop, air: Air): void {
    const { x, y } = air.windAt(dollop.x, dollop.y, this.wind);
    const share = BLOWN * DT * Math.max(0, 1 - HOLDS_IN_WIND / hypot(x, y));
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

function elbow(a: Dollop, b: Dollop, room: number): void {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const distance = hypot(dx, dy);
  if (distance >= room) return;
  const overlap = room - distance;
  a.crowding += 0.1 * overlap;
  b.crowding += 0.1 * overlap;
  const push = SPREADING * Math.max(0, overlap - BEARS);
  const pushX = distance > 0 ? (push * dx) / distance : push;
  const pushY = distance > 0 ? (push * dy) / distance : 0;
  a.x -= pushX;
  a.y -= pushY;
  b.x += pushX;
  b.y += pushY;
}
