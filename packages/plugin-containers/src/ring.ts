import { STEPS_PER_SECOND } from '@splodge/kernel';
import { cos, hypot, noise, sin, TAU } from '@splodge/math';
import { createLoad, SLOT, transfer, volumeOf } from '@splodge/plugin-paper';
import { type Container, isStanding, type Kit, vesselOf } from './container';
import { riseOf } from './sight';

/** It leaves a ring once it has stood for this many steps. */
export const SETTLED_STEPS: number = 1.5 * STEPS_PER_SECOND;
/** Cells. A shorter shove does not uncover the ring. */
const LEAST_MOVE = 3;
/** Cells³ of drink for each cell round the foot, and the share of its water that has not dried by then. Tuned by eye. */
const DRIBBLE = 0.6;
const STILL_WET = 0.02;

/** Drink creeps under the foot of an open cup, and shows as a ring when the cup has gone. */
export class Rings {
  private readonly dribble = createLoad();

  constructor(private readonly kit: Kit) {}

  step(body: Container): void {
    const { data } = body;
    const hasMoved = hypot(body.x - data.restX, body.y - data.restY) > LEAST_MOVE;
    if (!hasMoved && isStanding(body) && body.z === 0) {
      data.rested = Math.min(SETTLED_STEPS, data.rested + 1);
      return;
    }
    if (data.rested === SETTLED_STEPS && data.lid === '') this.leave(body);
    data.restX = body.x;
    data.restY = body.y;
    data.rested = 0;
  }

  private leave(body: Container): void {
    const { dribble } = this;
    const { loads, data } = body;
    const vessel = vesselOf(body);
    const radius = vessel.radius - 1.5;
    const count = Math.ceil(TAU * radius);
    if (loads[SLOT.water] === 0) return;
    transfer(loads, dribble, Math.min(0.01, (DRIBBLE * count) / volumeOf(loads)));
    // The stain is mostly colour, so the rest of its water stays in the cup.
    const kept = Math.floor(dribble[SLOT.water] * (1 - STILL_WET));
    dribble[SLOT.water] -= kept;
    loads[SLOT.water] += kept;
    const footY = data.restY - riseOf(vessel, 0) / 2;
    // A real ring is thick on one side and nearly broken on another.
    const weightAt = (angle: number): number =>
      0.1 + noise(1.2 * cos(angle) + data.restX, 1.2 * sin(angle) + data.restY, body.owner);
    let left = 0;
    for (let at = 0; at < count; at++) left += weightAt((TAU * at) / count);
    for (let at = 0; at < count; at++) {
      const angle = (TAU * at) / count;
      const weight = weightAt(angle);
      const [x, y] = [data.restX + radius * cos(angle), footY + radius * sin(angle)];
      this.kit.paper.print(x, y, 0.5 + 0.8 * weight, dribble, at === count - 1 ? 1 : weight / left);
      left -= weight;
    }
  }
}
