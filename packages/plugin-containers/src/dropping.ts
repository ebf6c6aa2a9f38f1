import { DT } from '@splodge/kernel';
import { cos, distanceToSegment, hypot, sin, TAU, type Vec3 } from '@splodge/math';
import { type Bodies, type Body, isFixed } from '@splodge/plugin-bodies';
import { volumeOf } from '@splodge/plugin-paper';
import {
  type Container,
  fillOf,
  findMouth,
  isFrozen,
  isOverMouth,
  isStanding,
  type Kit,
  mouthRise,
  vesselOf,
} from './container';
import type { ContainersEvent } from './events';

export interface DroppingState {
  /** The owners of the small things that fingers held over a mouth in the step before. */
  hovering: number[];
}

/** Things fill at most this share of a container. */
const MOST_PACKED = 0.7;
/** Cells above the rim at which a finger holds a small thing. It is more than a held thing sinks in a step. */
const CLEAR_OF_RIM = 6;
/** Cells from a container's side at which that lift begins. */
const NEAR = 2;
/** Cells/s. A thing that leaves the finger faster than this is thrown, and not dropped. */
const THROWN = 120;
/** Cells. The height of the floor inside. */
const FLOOR = 2;
/** Cells. A thing this high is drawn over its container. It is there while the fill is less than `HIDES`. */
const IN_SIGHT = 15;
const HIDES = 0.4;
/** Radians of lean from which things come out, one in so many steps, at about so many cells/s. */
const TIPS_OUT_FROM = 1.4;
const STEPS_APART = 5;
const TUMBLING_OUT = 70;
/** A splash, tuned by eye: its drops, their cells/s outward and upward, and the most cells³ in it. */
const DROPS = 14;
const OUTWARD = 60;
const UPWARD = 70;
const MOST_SPLASHED = 320;

/** Cells³, as an ellipsoid. */
function bulkOf({ radius, halfLength, height }: Body): number {
  return (2 / 3) * Math.PI * radius * (radius + halfLength) * height;
}

/** Small things go in through a mouth that is wider than they are, and come out when it is tipped over. */
export class Dropping {
  private readonly mouth: Vec3 = { x: 0, y: 0, z: 0 };

  constructor(
    private readonly kit: Kit,
    private readonly state: DroppingState,
    private readonly bodies: Bodies,
    private readonly cups: readonly Container[],
  ) {}

  /** Call it before things move, so that what is going in never bumps the rim. */
  step(): void {
    const { bodies, cups, state } = this;
    if (cups.length === 0) return;
    const wasHovering = state.hovering;
    if (wasHovering.length > 0) state.hovering = [];
    for (const thing of bodies.all()) {
      if (thing.inside !== 0) this.keep(thing);
      else if (thing.holder !== 0) this.hover(thing);
      else if (thing.z > 0 || (wasHovering.length > 0 && wasHovering.includes(thing.owner)))
        this.catch(thing, wasHovering.includes(thing.owner));
    }
  }

  /** What is in a container goes wherever that goes. */
  emptyOf(cup: Container, door: string): void {
    for (const thing of this.within(cup)) this.bodies.remove(thing, door);
  }

  private within({ owner }: Container): Body[] {
    return this.bodies.all().filter(({ inside }) => inside === owner);
  }

  private fits(thing: Body, cup: Container): boolean {
    const { mouth, height, capacity } = vesselOf(cup);
    if (thing.radius + thing.halfLength >= mouth || thing.height > Math.min(height, 2 * mouth))
      return false;
    if (!isStanding(cup) || cup.isArriving || cup.data.lid !== '' || isFixed(thing)) return false;
    if (isFrozen(cup) && fillOf(cup) > 0.5) return false;
    return (
      this.within(cup).reduce((sum, other) => sum + bulkOf(other), bulkOf(thing)) <
      MOST_PACKED * capacity
    );
  }

  /** A finger lifts a small thing over the rim, or it would only shove the cup along. */
  private hover(thing: Body): void {
    const { kit } = this;
    const finger = kit.context.clock.gestures.find(({ owner }) => owner === thing.holder);
    if (!finger) return;
    const toX = finger.x + thing.heldX;
    const toY = finger.y + thing.heldY;
    for (const cup of this.cups) {
      const gap = distanceToSegment(cup.x, cup.y, thing.x, thing.y, toX, toY) - cup.radius;
      const isOver = isOverMouth(kit, cup, toX, toY);
      if (!(isOver || gap < thing.radius + thing.halfLength + NEAR) || !this.fits(thing, cup))
        continue;
      thing.z = Math.max(thing.z, cup.z + cup.height + CLEAR_OF_RIM);
      if (isOver) this.state.hovering.push(thing.owner);
    }
  }

  private catch(thing: Body, wasHovering: boolean): void {
    const isDropped = wasHovering && hypot(thing.vx, thing.vy) < THROWN;
    for (const cup of this.cups) {
      const rim = cup.z + cup.height;
      const isSinking = thing.vz <= 0 && thing.z > 0 && thing.z < rim;
      const isFromAbove =
        thing.z - thing.vz * DT >= rim ||
        hypot(thing.x - cup.x, thing.y - cup.y) < cup.radius - thing.radius;
      if (!(isDropped || (isSinking && isFromAbove))) continue;
      if (!isOverMouth(this.kit, cup, thing.x, thing.y) || !this.fits(thing, cup)) continue;
      thing.inside = cup.owner;
      this.seat(thing, cup);
      this.splash(thing, cup);
      return;
    }
  }

  private keep(thing: Body): void {
    const cup = this.cups.find(({ owner }) => owner === thing.inside);
    if (!cup) return;
    const { context } = this.kit;
    const isOpen = cup.data.lid === '' && !isFrozen(cup) && cup.holder === 0;
    const isDue = (context.clock.step + thing.owner) % STEPS_APART === 0;
    if (isOpen && isDue && cup.data.stance.lean > TIPS_OUT_FROM) this.tipOut(thing, cup);
    else this.seat(thing, cup);
  }

  /** It lies behind the container's picture, or shows in a wide mouth if there is too little drink to hide it. */
  private seat(thing: Body, cup: Container): void {
    const { up } = this.kit;
    const { mouth, radius } = vesselOf(cup);
    const shows = isStanding(cup) && 2 * mouth > radius && fillOf(cup) < HIDES;
    const rise = shows ? mouthRise(cup) : mouthRise(cup) / 4;
    // Each has a place of its own round the mouth.
    const room = shows ? 0.6 * (mouth - thing.radius - thing.halfLength) : 0;
    thing.x = cup.x + up.x * rise + room * cos(2.4 * thing.owner);
    thing.y = cup.y + up.y * rise + room * sin(2.4 * thing.owner);
    thing.z = shows ? IN_SIGHT : FLOOR;
    thing.vx = thing.vy = thing.vz = thing.spin = 0;
  }

  private tipOut(thing: Body, cup: Container): void {
    const { dice } = this.kit.context;
    const { heading } = cup.data.stance;
    const ahead = cup.halfLength + cup.radius + thing.radius + thing.halfLength;
    const way = heading + dice.between(-0.4, 0.4);
    const speed = TUMBLING_OUT * dice.between(0.7, 1.2);
    thing.inside = 0;
    thing.x = cup.x + ahead * cos(heading);
    thing.y = cup.y + ahead * sin(heading);
    thing.vx = cup.vx + speed * cos(way);
    thing.vy = cup.vy + speed * sin(way);
    thing.awake = true;
  }

  /** It throws out about its own bulk from a full cup, and little from one that is half empty. */
  private splash(thing: Body, cup: Container): void {
    const { context, paper } = this.kit;
    const { dice } = context;
    const fill = isFrozen(cup) ? 0 : fillOf(cup);
    const isWet = fill > 0.05;
    context.sound(isWet ? 'cup-plop' : cup.kind, cup.x, cup.y, 0.2, cup.owner, 0.8 + 0.4 * fill);
    context.emit<ContainersEvent>(isWet ? 'splashed-in' : 'dropped-in', thing.id, thing.kind);
    if (!isWet) return;
    const { x, y, z } = findMouth(this.kit, cup, this.mouth);
    const { mouth } = vesselOf(cup);
    const volume = fill * fill * Math.min(MOST_SPLASHED, bulkOf(thing));
    for (let drop = 0; drop < DROPS; drop++) {
      const angle = (TAU * (drop + dice.roll())) / DROPS;
      const size = dice.roll();
      const speed = OUTWARD * (1.1 - 0.7 * size);
      // biome-ignore format: the place, then the speed
      const flight = {
        x: x + 0.7 * mouth * cos(angle), y: y + 0.7 * mouth * sin(angle), z: z + 1,
        vx: speed * cos(angle), vy: speed * sin(angle), vz: UPWARD * dice.between(0.5, 1), owner: cup.owner,
      };
      paper.throwDrop(flight, cup.loads, (3 * size * size * volume) / DROPS / volumeOf(cup.loads));
    }
  }
}
