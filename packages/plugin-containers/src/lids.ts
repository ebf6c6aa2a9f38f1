import { type Contact, gapToFoot, peakPressure } from '@splodge/kernel';
import { cos, sin, TAU, type Vec2 } from '@splodge/math';
import { type Bodies, type Body, type BodyKind, SUBSTANCES } from '@splodge/plugin-bodies';
import { type Container, isOverMouth, type Kit, vesselOf } from './container';
import type { ContainersEvent } from './events';
import type { Vessel } from './vessels';

/** `isOffered` until its first step, so that one which is put straight on a mouth stays there. */
export type Lid = Body<{ isOffered: boolean }>;

export const LID_KIND: BodyKind<Lid['data']> = {
  id: 'lid',
  build: { mass: 0.003, radius: 5.5, halfLength: 0, height: 4, bounce: 0.35, grip: 0.3, pull: 1 },
  madeOf: SUBSTANCES.resin,
  voice: 'lid',
  create: () => ({ isOffered: true }),
};

/** Cells³ of gas that pop a lid: a quarter of all that a bottle of cola holds. */
const POPPING_GAS = 11_000;
/** The share of that at which gas has a part in a pop. */
const FIZZY = 0.25;
/** On the page's one scale. A slap pops a lid, and a rolling football does not. */
const POPPING_PRESS = 1.5;
/** Cells/s at which a lid leaves with no gas behind it, and how much more at full pressure. */
const POP_SPEED = 70;
const BLAST_SPEED = 110;

export function isLid(body: Body): body is Lid {
  return body.kind === LID_KIND.id;
}

export function lidFits({ mouth }: Vessel): boolean {
  return mouth < LID_KIND.build.radius;
}

/** From 0 to 1, at which the lid pops. */
export function pressureOf({ data }: Container): number {
  return data.lid === '' ? 0 : Math.min(1, data.gas / POPPING_GAS);
}

/** Puts lids on, and pops them off. While one is on, it is part of its bottle and not a loose thing. */
export class Lids {
  constructor(
    private readonly kit: Kit,
    private readonly bodies: Bodies,
  ) {}

  /** A lid that has just been put over a mouth, or that a finger holds there, seals it. */
  offer(lid: Lid, containers: readonly Container[]): void {
    const { context } = this.kit;
    let place: Vec2 | undefined = lid.data.isOffered ? lid : undefined;
    lid.data.isOffered = false;
    for (const gesture of context.clock.gestures) if (gesture.owner === lid.holder) place = gesture;
    if (!place) return;
    for (const body of containers) {
      if (!lidFits(vesselOf(body)) || !isOverMouth(this.kit, body, place.x, place.y)) continue;
      body.data.lid = lid.id;
      this.bodies.remove(lid, 'put-away');
      context.sound('lid-on', body.x, body.y, 0.12, body.owner);
      return;
    }
  }

  step(body: Container): void {
    if (pressureOf(body) === 1) this.pop(body);
  }

  press(body: Container, foot: Contact): void {
    if (body.data.lid === '' || foot.owner === body.owner || foot.z > body.z + body.height) return;
    if (peakPressure(foot) <= POPPING_PRESS) return;
    const [alongX, alongY] = [body.halfLength * cos(body.angle), body.halfLength * sin(body.angle)];
    for (let end = -1; end <= 1 && body.data.lid !== ''; end++) {
      if (gapToFoot(foot, body.x + end * alongX, body.y + end * alongY) < body.radius)
        this.pop(body);
    }
  }

  private pop(body: Container): void {
    const { context } = this.kit;
    const { height, radius } = vesselOf(body);
    const { lean, heading } = body.data.stance;
    const pressure = pressureOf(body);
    const speed = POP_SPEED + BLAST_SPEED * pressure;
    const ahead = (height / 2 + LID_KIND.build.radius) * sin(lean);
    // It never goes quite straight, so it does not come down on its own bottle.
    const veer = context.dice.between(0, TAU);
    const lid = this.bodies.add(LID_KIND, {
      id: body.data.lid,
      x: body.x + ahead * cos(heading),
      y: body.y + ahead * sin(heading),
      z: body.z + height * cos(lean) + radius * sin(lean),
      vx: speed * (sin(lean) * cos(heading) + 0.3 * cos(veer)),
      vy: speed * (sin(lean) * sin(heading) + 0.3 * sin(veer)),
      vz: speed * (0.3 + 0.7 * cos(lean)),
      spin: 9,
    });
    lid.data.isOffered = false;
    body.data.lid = '';
    context.sound('lid-pop', body.x, body.y, 0.3 + 0.5 * pressure, body.owner);
    context.emit<ContainersEvent>('popped', body.id, body.kind);
    if (pressure > FIZZY) context.emit<ContainersEvent>('fizzed-open', body.id, body.kind);
  }
}
