import { type Contact, type Context, DT, gapToFoot } from '@splodge/kernel';
import { atan2, direction, hypot } from '@splodge/math';
import type { Bump } from '@splodge/plugin-bodies';
import type { SticksEvent } from './events';
import { depthDriven, drivesIn, feltFromAbove, feltFromTheSide, snapEnergy } from './rules';
import { layDown, type Sort, type Stick } from './stick';

/** Seconds that a stick bears a steady press above its strength before it snaps. */
const BEARS_FOR = 0.3;
/** A foot slower than this, in cells/s, is pressing steadily. */
const STEADY = 12;
/** The share of a snapped stick that stays in the paper. */
const STUB = 0.3;
/** Cells. A stick as short as this neither snaps nor goes in further. */
export const SHORTEST = 7;
/** Radians that a stick leans for each cell that a foot sweeps over it. */
const LEANING = 0.09;

export interface Breaking {
  readonly context: Context;
  /** Brings the broken-off top of a stick onto the page. */
  addPiece(stick: Stick): Stick;
}

const away = { x: 0, y: 0 };

function lean({ data }: Stick, { give }: Sort, x: number, y: number): void {
  const share = Math.min(1, give / hypot(data.leanX + x, data.leanY + y));
  data.leanX = share * (data.leanX + x);
  data.leanY = share * (data.leanY + y);
}

function canSnap({ data }: Stick): boolean {
  return !data.isSnapped && data.length > 2 * SHORTEST;
}

function tellSnapped(context: Context, stick: Stick, sort: Sort): void {
  context.emit<SticksEvent>('snapped', stick.id, stick.kind);
  context.sound('stick-snap', stick.x, stick.y, 0.3, stick.owner, 1.5 / Math.sqrt(sort.radius));
}

/** It breaks off at the paper, leaving no stub to stop what hit it, and falls the way that it leant. */
export function snapOff(context: Context, stick: Stick, sort: Sort): void {
  const { data } = stick;
  const { x, y } = direction(away, data.leanX, data.leanY);
  stick.x += (x * data.length) / 2;
  stick.y += (y * data.length) / 2;
  stick.angle = atan2(y, x);
  data.isSnapped = true;
  data.isLit = false;
  layDown(stick, sort);
  tellSnapped(context, stick, sort);
}

/** The top flies off the way that it was pushed. */
function snap(
  { context, addPiece }: Breaking,
  stick: Stick,
  sort: Sort,
  pushX: number,
  pushY: number,
): void {
  const { data } = stick;
  const { x, y } = direction(away, pushX, pushY);
  const piece = addPiece(stick);
  piece.data.length = (1 - STUB) * data.length;
  const out = piece.data.length / 2 + sort.radius + 1;
  Object.assign(piece, {
    x: stick.x + out * x,
    y: stick.y + out * y,
    vx: 60 * x,
    vy: 60 * y,
    angle: atan2(y, x),
  });
  piece.spin = context.dice.between(-5, 5);
  piece.data.isLit = false;
  layDown(piece, sort);

  stick.height = data.length *= STUB;
  data.isLit = false;
  data.isSnapped = piece.data.isSnapped = true;
  tellSnapped(context, stick, sort);
}

/** What a press does to a stick that stands in the paper. */
export function press(breaking: Breaking, stick: Stick, sort: Sort, contact: Contact): void {
  const { data } = stick;
  if (contact.z >= data.length || gapToFoot(contact, stick.x, stick.y, away) >= sort.radius) return;
  const speed = hypot(contact.vx, contact.vy);
  if (drivesIn(contact)) {
    stick.height = data.length = Math.max(
      Math.min(SHORTEST, data.length),
      data.length - depthDriven(contact),
    );
    data.leanX = data.leanY = 0;
    return;
  }
  if (contact.vz < 0) {
    if (canSnap(stick) && feltFromAbove(contact) > sort.strength)
      snap(breaking, stick, sort, away.x, away.y);
    return;
  }
  if (speed > STEADY) {
    const isSnapped = canSnap(stick) && feltFromTheSide(contact, speed) > sort.strength;
    if (isSnapped) snap(breaking, stick, sort, contact.vx, contact.vy);
    else if (contact.mass > sort.mass)
      lean(stick, sort, LEANING * contact.sweptX, LEANING * contact.sweptY);
    return;
  }
  // One that already leans far over lies under the foot instead of bearing it.
  if (contact.pressure <= sort.strength || hypot(data.leanX, data.leanY) > 0.6) return;
  const { step } = breaking.context.clock;
  if (step > data.strainedAt) data.strain = step === data.strainedAt + 1 ? data.strain + DT : 0;
  data.strainedAt = step;
  if (data.strain > BEARS_FOR && canSnap(stick)) snap(breaking, stick, sort, away.x, away.y);
}

/**
 * A loose thing has run into a planted stick. `way` is 1 if the stick is the bump's `body`, and −1 if not.
 * Returns whether that snaps it.
 */
export function knock(stick: Stick, sort: Sort, bump: Bump, mass: number, way: number): boolean {
  const needed = snapEnergy(sort.strength);
  const share = (0.5 * mass * bump.closing * bump.closing) / needed;
  lean(stick, sort, way * bump.nx * share, way * bump.ny * share);
  if (share <= 1 || !canSnap(stick)) return false;
  // It takes only what the snap needs, and rolls on.
  bump.impulse = Math.min(bump.impulse, needed / bump.closing);
  return true;
}
