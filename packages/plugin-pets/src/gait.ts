import { DT } from '@splodge/kernel';
import { cos, distance, hypot, lerp, sin, smoothstep, TAU, wrapAngle } from '@splodge/math';
import { createPlace, type Place, pawAt } from './anatomy';
import type { Kit } from './kit';
import type { Paw, Pet } from './mind';
import { isAloft } from './moving';
import type { Wish } from './wish';

/** When in the cycle each paw lifts, and the share of the cycle for which it is down. */
const WALK = { lifts: [0.25, 0.75, 0, 0.5], duty: 0.64 } as const;
const TROT = { lifts: [0, 0.5, 0.5, 0], duty: 0.48 } as const;
const GALLOP = { lifts: [0, 0.12, 0.5, 0.62], duty: 0.32 } as const;

/** Seconds for a cycle: the slowest walk, a shuffle on the spot, and paws that spin. */
const SLOWEST = 0.8;
const SHUFFLE = 0.36;
const SCRABBLE = 0.16;
/** Cells from its place at which a standing pet moves a paw. */
const SLACK = 2.5;
/** Cells that a spinning paw slips back in a step. */
const SPIN = 2.5;

/** Raibert's rule: a paw lands ahead of its place by half of what the body covers while it is down. */
function lead(speed: number, secondsDown: number): number {
  return (speed * secondsDown) / 2;
}

/** Four paws that stay planted while the body goes over them. */
export class Gait {
  private readonly home = createPlace();
  private readonly fall = { x: 0, y: 0, angle: 0, owner: 0, claws: false };

  constructor(private readonly kit: Kit) {}

  /** Puts every paw in its place, without a footfall. */
  gather(pet: Pet): void {
    const { paws } = pet.mind;
    for (let n = 0; n < 4; n++) {
      Object.assign(paws[n], this.homeOf(pet, n));
      paws[n].swing = paws[n].lift = 0;
    }
  }

  step(pet: Pet, wish: Wish, hasLanded: boolean): void {
    const { mind } = pet;
    if (isAloft(pet)) this.leap(pet);
    else if (hasLanded) {
      this.gather(pet);
      for (let n = 0; n < 4; n++) this.kit.world.paws.step(mind.feet, n, this.fallOf(pet, n));
    } else if (mind.footing === 'skidding') this.skid(pet);
    else this.stride(pet, wish);
  }

  private stride(pet: Pet, wish: Wish): void {
    const { breed, world } = this.kit;
    const { mind } = pet;
    const speed = hypot(pet.vx, pet.vy);
    const gait = speed < 1.7 * breed.walk ? WALK : speed < 1.15 * breed.trot ? TROT : GALLOP;
    const isWalking = speed > 0.3 * breed.walk;
    const isSpinning = mind.footing === 'spinning';
    const steady = isWalking ? Math.min(SLOWEST, breed.stride / (speed * gait.duty)) : SHUFFLE;
    const cycle = isSpinning ? SCRABBLE : steady;
    const advance = DT / cycle;
    // How far from its place a paw may get: further, the longer its strides.
    const reach = 0.33 * breed.stride + 0.37 * Math.min(breed.stride, speed * gait.duty * cycle);
    mind.pace = (mind.pace + advance) % 1;
    mind.stretch = lerp(mind.stretch, gait === GALLOP ? 0.09 * sin(TAU * mind.pace) : 0, 0.4);

    for (let n = 0; n < 4; n++) {
      const paw = mind.paws[n];
      const home = this.homeOf(pet, n);
      if (n === 1 && wish.reach > 0) {
        paw.x = lerp(paw.x, lerp(home.x, wish.paw.x, wish.reach), 0.6);
        paw.y = lerp(paw.y, lerp(home.y, wish.paw.y, wish.reach), 0.6);
        paw.angle = home.angle;
        paw.lift = 1;
        paw.swing = 0.5;
        continue;
      }
      const stray = distance(paw, home);
      const isDue =
        (mind.pace - gait.lifts[n] + 1) % 1 < advance && (isWalking || isSpinning || stray > SLACK);
      if (paw.swing > 0 || isDue || stray > reach) {
        const next = Math.min(1, paw.swing + advance / (1 - gait.duty));
        const untilDown = (1 - next) * (1 - gait.duty) * cycle;
        home.x += pet.vx * untilDown + lead(pet.vx, gait.duty * cycle);
        home.y += pet.vy * untilDown + lead(pet.vy, gait.duty * cycle);
        this.swing(paw, home, next);
        if (next === 1) world.paws.step(mind.feet, n, this.fallOf(pet, n));
      } else if (isSpinning && n >= 2) {
        this.drag(pet, n, paw.x - SPIN * cos(pet.angle), paw.y - SPIN * sin(pet.angle));
      }
      this.tether(pet, n, 1.15 * reach);
    }
  }

  private swing(paw: Paw, target: Place, next: number): void {
    const share = 1 - (1 - smoothstep(next)) / (1 - smoothstep(paw.swing) || 1);
    paw.x = lerp(paw.x, target.x, share);
    paw.y = lerp(paw.y, target.y, share);
    paw.angle = wrapAngle(paw.angle + wrapAngle(target.angle - paw.angle) * share);
    paw.lift = 4 * next * (1 - next);
    paw.swing = next < 1 ? next : 0;
  }

  /** A leg is only so long. */
  private tether(pet: Pet, n: number, length: number): void {
    const paw = pet.mind.paws[n];
    if (paw.swing === 0) return;
    const home = this.homeOf(pet, n);
    const kept = length / distance(paw, home);
    if (kept >= 1) return;
    paw.x = lerp(home.x, paw.x, kept);
    paw.y = lerp(home.y, paw.y, kept);
  }

  /** It braces every paw against the way that it slides. */
  private skid(pet: Pet): void {
    const brace = (0.25 * this.kit.breed.stride) / (1 + hypot(pet.vx, pet.vy));
    for (let n = 0; n < 4; n++) {
      const paw = pet.mind.paws[n];
      const home = this.homeOf(pet, n);
      paw.swing = paw.lift = 0;
      paw.angle = home.angle;
      const x = lerp(paw.x + pet.vx * DT, home.x + brace * pet.vx, 0.3);
      const y = lerp(paw.y + pet.vy * DT, home.y + brace * pet.vy, 0.3);
      this.drag(pet, n, x, y);
    }
  }

  private drag(pet: Pet, n: number, x: number, y: number): void {
    const paw = pet.mind.paws[n];
    const dx = x - paw.x;
    const dy = y - paw.y;
    paw.x = x;
    paw.y = y;
    this.kit.world.paws.skid(pet.mind.feet, n, this.fallOf(pet, n), dx, dy);
  }

  /** In the air its legs fly out all round. */
  private leap(pet: Pet): void {
    const spread = Math.min(0.3, pet.z / 30);
    for (let n = 0; n < 4; n++) {
      const paw = pet.mind.paws[n];
      const home = this.homeOf(pet, n);
      paw.x = home.x + spread * (home.x - pet.x);
      paw.y = home.y + spread * 1.5 * (home.y - pet.y);
      paw.angle = home.angle;
      paw.lift = 1;
    }
  }

  private homeOf(pet: Pet, n: number): Place {
    return pawAt(this.kit.breed.build, this.kit.postureOf(pet), n, this.home);
  }

  private fallOf({ owner, mind }: Pet, n: number): typeof this.fall {
    const { fall } = this;
    fall.x = mind.paws[n].x;
    fall.y = mind.paws[n].y;
    fall.angle = mind.paws[n].angle;
    fall.owner = owner;
    fall.claws = !this.kit.breed.digsIn || mind.footing !== 'sure';
    return fall;
  }
}
