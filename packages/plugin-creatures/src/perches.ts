import { SyncHook } from '@splodge/kernel';
import { hypot } from '@splodge/math';
import type { Animal } from './animal';

export interface Perches {
  /**
   * A place above the paper that a fly may sit on. `owner` tells one perch from another, and `appeal`
   * is from 0 to 1: the share of the smell there that counts. A fly picks a perch only by its smell.
   * Stop offering it, or make a sudden noise or movement, and the fly is off.
   */
  offer(owner: number, x: number, y: number, z: number, appeal: number): void;
}

export interface Perch {
  owner: number;
  x: number;
  y: number;
  z: number;
  appeal: number;
}

/** The perches as they were last gathered. Every record is reused. */
export interface PerchesOnOffer {
  /** Asks every plugin for its perches. They are not saved, so call it in each step before you read them. */
  gather(): void;
  of(owner: number): Readonly<Perch> | undefined;
  /** The nearest, with more appeal counting as nearer. */
  best(x: number, y: number): Readonly<Perch> | undefined;
}

/** The perches on offer in this step. It is filled afresh each time, so none of it is state. */
export class PerchList implements Perches, PerchesOnOffer {
  readonly hook: SyncHook<[Perches]> = new SyncHook(['perches']);
  private readonly all: Perch[] = [];
  private count = 0;

  gather(): void {
    this.count = 0;
    this.hook.call(this);
  }

  offer(owner: number, x: number, y: number, z: number, appeal: number): void {
    this.all[this.count] ??= { owner, x, y, z, appeal };
    const perch = this.all[this.count++];
    perch.owner = owner;
    perch.x = x;
    perch.y = y;
    perch.z = z;
    perch.appeal = appeal;
  }

  of(owner: number): Readonly<Perch> | undefined {
    for (let at = 0; at < this.count; at++) if (this.all[at].owner === owner) return this.all[at];
    return undefined;
  }

  best(x: number, y: number): Readonly<Perch> | undefined {
    let best: Perch | undefined;
    let most = 0;
    for (let at = 0; at < this.count; at++) {
      const perch = this.all[at];
      const draw = perch.appeal / (1 + hypot(perch.x - x, perch.y - y));
      if (draw <= most) continue;
      most = draw;
      best = perch;
    }
    return best;
  }
}

export function sitterOn(animals: readonly Animal[], owner: number): Animal | undefined {
  for (const animal of animals) if (animal.perch === owner && animal.offTable === 0) return animal;
  return undefined;
}
