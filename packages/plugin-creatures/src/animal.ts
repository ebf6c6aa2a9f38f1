import type { Feet } from '@splodge/plugin-paws';
import { createWatch, type Watch } from '@splodge/plugin-senses';

/** What every animal is. It has no health, so there is nowhere to keep an injury. */
export interface Animal<Mind = unknown> {
  readonly id: string;
  readonly kind: string;
  /** Put it on the contacts and sounds that it makes, or it will take fright at them. */
  readonly owner: number;
  readonly watch: Watch;
  /** Its species' own at first. A script may change them, as for one that curls up. */
  radius: number;
  halfLength: number;
  x: number;
  y: number;
  /** How far its feet are above the paper. */
  z: number;
  vx: number;
  vy: number;
  vz: number;
  /** The way that it faces. */
  angle: number;
  /** A bare fright adds 1. A script may add more, as for a near miss. */
  fear: number;
  /** It is on its way off the page, and is gone once it is out of sight. */
  isLeaving: boolean;
  /** The owner of the finger that leads it, or 0. */
  heldBy: number;
  /** Where that finger is, or was last. */
  fingerX: number;
  fingerY: number;
  /** Seconds until it is put back on the table. Until then it is not there at all. */
  offTable: number;
  /** Seconds for which further presses count as the same dodge. */
  dodging: number;
  /** It is dodging a blow, and has been reported as startled, so the bang that follows is not reported too. */
  isBraced?: true;
  /** Where it last meant to get out of the way to, if there was anywhere, and the step at which it thinks again. */
  plan?: { x: number; y: number; hasRefuge: boolean; until: number } | null;
  /** Seconds for which a hand on its back still counts as stroking it. */
  stroked: number;
  /** The owner of the perch that it sits on, or 0. */
  perch: number;
  /** What has landed on it, once anything has, unless its species keeps that with its feet. */
  coat?: Feet;
  /** The species' own plain data. */
  mind: Mind;
}

/**
 * Every animal is made here, restored ones too: with one layout for all, the engine reads them far faster.
 * Its place has no default, so that a damaged page is still refused.
 */
export function createAnimal(fields: Partial<Animal>): Animal {
  // biome-ignore format: one row for each part of the record
  const animal: Animal = {
    id: '', kind: '', owner: 0, radius: 0, watch: createWatch(), halfLength: 0,
    x: Number.NaN, y: Number.NaN, z: 0, vx: 0, vy: 0, vz: 0, angle: 0,
    fear: 0, isLeaving: false, heldBy: 0, fingerX: 0, fingerY: 0, offTable: 0, dodging: 0,
    isBraced: undefined, plan: undefined, stroked: 0, perch: 0, coat: undefined, mind: null,
  };
  return Object.assign(animal, fields);
}
