import { DT, PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { clamp, cos, hypot, sin, type Vec2, wrapAngle } from '@splodge/math';
import { HOP_GRAVITY } from './breed';
import type { Kit } from './kit';
import type { Mind, Pet } from './mind';
import type { Wish } from './wish';

// All tuned by eye.
/** The push that it asks of its paws, as a share of their grip on dry paper. */
const CAREFUL = 0.85;
const RECKLESS = 1.7;
/** Seconds in which it means to reach the speed that it wants. */
const KEENNESS = 0.07;
/** Radians/s. */
const TURN = { careful: 3.4, reckless: 7.5 } as const;
/** Cells/s. Below this, too hard a push is a scrabble and not a skid. */
const SKID_SPEED = 70;
/** The share of its speed that its legs leave it when it lands. */
const LANDING = 0.35;
/** Cells/s at which a leap brings it back into sight. */
const DRIFT = 90;

/** What a push (ahead, aside) that the paws can give only `limit` of does to them. */
function footingOf(
  ahead: number,
  aside: number,
  limit: number,
  speed: number,
  digsIn: boolean,
): Mind['footing'] {
  if (speed > SKID_SPEED) return hypot(Math.min(0, ahead), aside) > limit ? 'skidding' : 'sure';
  if (ahead <= limit) return 'sure';
  return digsIn ? 'digging' : 'spinning';
}

export function hop(pet: Pet, vx: number, vy: number, up: number): void {
  pet.vx = vx;
  pet.vy = vy;
  pet.vz = up;
}

export const isAloft = ({ z, vz }: Pet): boolean => z > 0 || vz > 0;

function fall(pet: Pet): void {
  pet.z += (pet.vz - 0.5 * HOP_GRAVITY * DT) * DT;
  pet.vz -= HOP_GRAVITY * DT;
  pet.mind.footing = 'sure';
  if (pet.z > 0) return;
  pet.z = pet.vz = 0;
  pet.vx *= LANDING;
  pet.vy *= LANDING;
}

/** Turns it, and returns the speed that it then wants along its nose. */
function steer({ world, breed }: Kit, pet: Pet, wish: Wish): number {
  const { sit, lie, curl } = pet.mind.looks;
  const standing = Math.max(0, 1 - sit - lie - curl);
  const grip = breed.grip * HOP_GRAVITY;
  let aligned = 1;
  if (wish.heading !== undefined) {
    const heading =
      wish.speed > 0 ? world.obstacles.steer(pet, wish.heading, wish.room) : wish.heading;
    const off = wrapAngle(heading - pet.angle);
    // A turn at speed v and rate ω takes a sideways push of v·ω.
    const rate = wish.isReckless
      ? TURN.reckless
      : Math.min(TURN.careful, (0.7 * grip) / (1 + hypot(pet.vx, pet.vy)));
    pet.angle = wrapAngle(pet.angle + standing * clamp(0.25 * off, -rate * DT, rate * DT));
    aligned = clamp(0.25 + 0.75 * cos(off), 0.05, 1);
  }
  if (wish.speed === 0) return 0;
  // Braking at a, it stops from √(2·a·d) in d.
  const stoppable = Math.sqrt(2 * (wish.isReckless ? 1.1 : 0.4) * grip * wish.room);
  const pace = world.paws.pace(pet.x, pet.y, pet.radius);
  return Math.min(wish.speed * pace, stoppable, 9 * wish.room) * aligned * standing;
}

function push({ world, breed }: Kit, pet: Pet, wanted: number, effort: number): void {
  const c = cos(pet.angle);
  const s = sin(pet.angle);
  const speed = hypot(pet.vx, pet.vy);
  const needX = (wanted * c - pet.vx) / KEENNESS;
  const needY = (wanted * s - pet.vy) / KEENNESS;
  const need = hypot(needX, needY);
  if (need < 4) {
    pet.vx = wanted * c;
    pet.vy = wanted * s;
    pet.mind.footing = 'sure';
    return;
  }
  const dry = breed.grip * HOP_GRAVITY;
  const limit = dry * world.paws.gripAt(pet.x, pet.y, pet.radius);
  const asked = Math.min(1, (effort * dry) / need);
  const ahead = (asked * (needX * pet.vx + needY * pet.vy)) / (speed || 1);
  const aside = (asked * (needY * pet.vx - needX * pet.vy)) / (speed || 1);
  const forwards = speed > SKID_SPEED ? ahead : asked * (needX * c + needY * s);
  pet.mind.footing = footingOf(forwards, aside, limit, speed, breed.digsIn);
  const given = pet.mind.footing === 'digging' ? asked : Math.min(asked, limit / need);
  pet.vx += given * needX * DT;
  pet.vy += given * needY * DT;
}

/** It goes no further out than this, though it may have been put there. */
function stayOnPage(pet: Pet): void {
  const { x, y, vx, vy, radius } = pet;
  if ((x < radius && vx < 0) || (x > PAGE_WIDTH - radius && vx > 0)) pet.vx = 0;
  if ((y < radius && vy < 0) || (y > PAGE_HEIGHT - radius && vy > 0)) pet.vy = 0;
}

/** A leap or a skid never carries any of its picture over the edge, and in the air it drifts back if some is. */
function stayInSight({ world }: Kit, pet: Pet): void {
  const { left, top, right, bottom } = world.creatures.outlineOf(pet);
  const back = isAloft(pet) ? DRIFT : 0;
  const held = (speed: number, before: number, after: number): number =>
    clamp(speed, Math.min(back, -before / DT), Math.max(-back, after / DT));
  pet.vx = held(pet.vx, left, PAGE_WIDTH - right);
  pet.vy = held(pet.vy, top, PAGE_HEIGHT - bottom);
}

/** One step of the whole body. */
export function move(kit: Kit, pet: Pet, wish: Wish): void {
  if (isAloft(pet)) fall(pet);
  else push(kit, pet, steer(kit, pet, wish), wish.isReckless ? RECKLESS : CAREFUL);
  if (!pet.isLeaving) stayOnPage(pet);
  const isCarriedOn = wish.speed === 0 && (pet.vx !== 0 || pet.vy !== 0);
  if (isCarriedOn && !pet.isLeaving) stayInSight(kit, pet);
  pet.x += pet.vx * DT;
  pet.y += pet.vy * DT;
}

/** It loses the part of its speed that was against `way`. */
export function stopShort(pet: Pet, way: Readonly<Vec2>): void {
  const closing = Math.min(0, pet.vx * way.x + pet.vy * way.y);
  pet.vx -= closing * way.x;
  pet.vy -= closing * way.y;
}
