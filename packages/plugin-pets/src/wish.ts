import { atan2, clamp, distance, type Vec2, wrapAngle } from '@splodge/math';
import type { Breed } from './breed';
import type { Looks } from './figures';
import { createLooks, type Pet } from './mind';

/** Radians that a head turns. */
const WIDEST_GAZE = 0.95;
const CALM: Readonly<Looks> = createLooks();

/** What an act wants of the body in this step. It starts afresh in each, as standing at ease. */
export class Wish {
  readonly looks: Looks = createLooks();
  /** The way that it wants to face, if any. */
  heading: number | undefined;
  /** Cells/s, which is negative for backing away, and the cells in which to stop. */
  speed = 0;
  room = 0;
  /** It asks more of its paws than they may have to give. */
  isReckless = false;
  /** A forepaw is held this far, from 0 to 1, towards `paw`. */
  reach = 0;
  readonly paw: Vec2 = { x: 0, y: 0 };

  reset(breed: Breed): void {
    Object.assign(this.looks, CALM, breed.tail);
    // From straight above, a level head would show no face.
    this.looks.tip = 0.3;
    this.heading = undefined;
    this.speed = this.room = this.reach = 0;
    this.isReckless = false;
  }

  watch(pet: Pet, { x, y }: Readonly<Vec2>): void {
    const bearing = wrapAngle(atan2(y - pet.y, x - pet.x) - pet.angle);
    this.looks.gaze = clamp(bearing, -WIDEST_GAZE, WIDEST_GAZE);
  }

  face(pet: Pet, spot: Readonly<Vec2>): void {
    this.watch(pet, spot);
    this.heading = atan2(spot.y - pet.y, spot.x - pet.x);
  }

  /** Goes until its middle is `short` cells from the spot. Returns true once it is about there. */
  go(pet: Pet, spot: Readonly<Vec2>, speed: number, short = 0): boolean {
    const far = distance(pet, spot);
    if (far > 8) this.face(pet, spot);
    this.room = Math.max(0, far - short);
    this.speed = speed;
    return far <= Math.max(8, short + 3);
  }

  reachFor({ x, y }: Readonly<Vec2>, reach: number): void {
    this.paw.x = x;
    this.paw.y = y;
    this.reach = reach;
  }

  wag(radians: number, rate: number): void {
    this.looks.wag = radians;
    this.looks.wagRate = rate;
  }
}
