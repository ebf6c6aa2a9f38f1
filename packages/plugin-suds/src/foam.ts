import { type Contact, DT, gapToFoot, isOnPage, peakPressure } from '@splodge/kernel';
import { clamp, cos, easeShare, hypot, sin, TAU } from '@splodge/math';
import {
  createLoad,
  isEmpty,
  type Load,
  type Paper,
  soapinessOf,
  transfer,
} from '@splodge/plugin-paper';
import { foamLife, PLUMPNESS, trappedShare } from './foam-rules';
import type { Dollop, SudsContext } from './state';

/** Beyond this many, new foam swells the nearest dollop. */
export const MOST_DOLLOPS = 360;
/** Cells³ of gas. A full dollop is about 7 cells in radius; one below the least has gone. */
const FULL = 600;
const LEAST = 5;
/** A dollop drains once in this many steps. */
const DRAIN_PERIOD = 12;
/** In a heap of more dollops than this, liquid runs out of each only once this share of it has gathered. */
export const A_HEAP = 60;
const A_TRICKLE = 0.15;
/** The share of its gas that a press of 1 squeezes out of a dollop in a step. */
const SQUASHING = 0.12;

/** Within 1e-4 for any dollop, and far quicker than a power: Newton's method, from x^(5/16). */
function cubeRoot(x: number): number {
  if (x <= 0) return 0;
  const fourth = Math.sqrt(Math.sqrt(x));
  let root = fourth * Math.sqrt(Math.sqrt(fourth));
  for (let n = 0; n < 3; n++) root = (2 * root + x / (root * root)) / 3;
  return root;
}

/** From volume = π·r²·(PLUMPNESS·r). */
export function radiusOf({ gas }: Dollop): number {
  return cubeRoot(gas / (Math.PI * PLUMPNESS));
}

/** Foam on the paper: how it is made, pressed, and drains back to liquid. */
export class Foam {
  private readonly away = { x: 0, y: 0 };
  private readonly parcel = createLoad();

  constructor(
    private readonly context: SudsContext,
    private readonly paper: Paper,
  ) {}

  /** `soap` is how soapy the liquid was that the gas came out of. */
  froth(
    x: number,
    y: number,
    radius: number,
    load: Load,
    share: number,
    gas: number,
    at = 0,
    soap = soapinessOf(load, at),
  ): void {
    const { dice } = this.context;
    const { parcel } = this;
    transfer(load, parcel, share, at);
    const trapped = gas * trappedShare(soap);
    const count = clamp(Math.ceil((2 * trapped) / FULL), 1, 24);
    for (let left = count; left > 0; left--) {
      const angle = dice.between(0, TAU);
      const out = radius * Math.sqrt(dice.roll());
      const dollop = this.dollopAt(x + out * cos(angle), y + out * sin(angle));
      if (dollop.age) dollop.age *= dollop.gas / (dollop.gas + trapped / count);
      dollop.gas += trapped / count;
      transfer(parcel, dollop.liquid, 1 / left);
    }
    if (!isEmpty(parcel)) this.paper.discard(parcel, 'overflow');
  }

  /** A foot squashes the foam that is under it, and a sliding one pushes it aside, unless it takes it. */
  press(contact: Contact): void {
    const { foam } = this.context.state;
    const isSliding = contact.sweptX !== 0 || contact.sweptY !== 0;
    const reach =
      1.5 * contact.radius + contact.halfLength + hypot(contact.sweptX, contact.sweptY) + 12;
    const { x, y } = contact;
    for (let i = foam.length - 1; i >= 0; i--) {
      const dollop = foam[i];
      if (Math.abs(dollop.x - x) > reach || Math.abs(dollop.y - y) > reach) continue;
      const radius = radiusOf(dollop);
      const gap = gapToFoot(contact, dollop.x, dollop.y, this.away) - 0.6 * radius;
      if (gap >= 0 || contact.z > radius) continue;
      if (contact.takes !== 'nothing') {
        this.paper.discard(dollop.liquid, 'rubbed-out');
        foam.splice(i, 1);
        continue;
      }
      // A foot much smaller than the dollop only dents it.
      const covered = Math.min(1, (contact.radius * contact.radius) / (radius * radius));
      const pressure = peakPressure(contact);
      const squashed = contact.vz < 0 ? pressure / (pressure + 0.5) : SQUASHING * pressure;
      if (isSliding) {
        dollop.x -= covered * gap * this.away.x;
        dollop.y -= covered * gap * this.away.y;
      }
      this.drain(i, covered * Math.min(1, squashed));
    }
  }

  step(): void {
    const { foam } = this.context.state;
    for (let i = foam.length - 1; i >= 0; i--) {
      const { luck, liquid, age = 0 } = foam[i];
      if ((this.context.clock.step + Math.floor(luck * 1000)) % DRAIN_PERIOD !== 0) continue;
      foam[i].age = age + DRAIN_PERIOD * DT;
      this.drain(
        i,
        easeShare(DRAIN_PERIOD * DT, foamLife(soapinessOf(liquid), age) * (0.6 + 0.8 * luck)),
      );
    }
  }

  skip(seconds: number): void {
    const { foam } = this.context.state;
    for (let i = foam.length - 1; i >= 0; i--)
      this.drain(i, easeShare(seconds, foamLife(soapinessOf(foam[i].liquid))));
  }

  private drain(index: number, share: number): void {
    const { foam } = this.context.state;
    const dollop = foam[index];
    const radius = 0.6 * radiusOf(dollop);
    dollop.gas *= 1 - share;
    const isGone = dollop.gas < LEAST || !isOnPage(dollop.x, dollop.y);
    const drained = isGone ? 1 : 1 - (1 - share) * (1 - (dollop.drained ?? 0));
    const isHeld = drained < A_TRICKLE && foam.length > A_HEAP;
    dollop.drained = isHeld ? drained : 0;
    if (!isHeld) this.paper.print(dollop.x, dollop.y, radius, dollop.liquid, drained);
    if (isGone) foam.splice(index, 1);
  }

  /** The dollop that has room at this point, or a new one. */
  private dollopAt(x: number, y: number): Dollop {
    const { foam } = this.context.state;
    const isCrowded = foam.length >= MOST_DOLLOPS;
    let nearest: Dollop | undefined;
    let best = isCrowded ? Number.POSITIVE_INFINITY : 6;
    for (let i = 0; i < foam.length; i++) {
      const dollop = foam[i];
      if (Math.abs(dollop.x - x) >= best) continue;
      const isFull = dollop.gas > FULL * (0.35 + 0.65 * dollop.luck);
      const cost = hypot(dollop.x - x, dollop.y - y) + (isFull ? dollop.gas / 10 : 0);
      if (cost >= best) continue;
      best = cost;
      nearest = dollop;
    }
    if (nearest) return nearest;
    const dollop = {
      x,
      y,
      gas: 0,
      crowding: 0,
      age: 0,
      drained: 0,
      luck: this.context.dice.roll(),
      liquid: createLoad(),
    };
    foam.push(dollop);
    return dollop;
  }
}
