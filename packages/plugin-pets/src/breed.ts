import type { Figure } from '@splodge/kernel';
import type { Diet, SpeciesNumbers } from '@splodge/plugin-creatures';
import type { FeetSpec } from '@splodge/plugin-paws';
import type { Nose } from '@splodge/plugin-smells';
import type { Build, Place } from './anatomy';
import type { PetField } from './figures';

/** Cells, measured from the art: radii, but for the lengths that say so. */
export interface Girths {
  readonly body: number;
  readonly shoulder: number;
  readonly haunch: number;
  /** From the middle of its head: to its crown, to each cheek, and to the paws that it rests its chin on. */
  readonly head: number;
  readonly cheeks: number;
  readonly chin: number;
  readonly muzzle: readonly [radius: number, ahead: number];
  /** Its right ear runs between two points, as measured in the ear's own picture. */
  readonly ear: readonly [radius: number, x: number, y: number, toX: number, toY: number];
  readonly tail: number;
  readonly tailLength: number;
}

export type EarPose = Record<'tip' | 'ears' | 'surprise' | 'shiver' | 'flop' | 'stretch', number>;

/** Cells/s². Stronger than the page's, so that a hop keeps time with the gait. */
export const HOP_GRAVITY = 900;

/** No pet drinks what is as sour as juice, or has food with any of these in it. */
export const FUSSY: Omit<Diet, 'eats'> = {
  sourest: 0.03,
  avoids: ['badForPets', 'salty', 'mouldy'],
};

/** All the numbers in which a cat and a dog differ. */
export interface Breed {
  readonly numbers: SpeciesNumbers & { readonly halfLength: number; readonly mass: number };
  readonly build: Build;
  readonly girths: Girths;
  /** Where an ear joins its upright face, and its turn. `side` is −1 or 1. */
  earAt(pose: Readonly<EarPose>, side: number): Place;
  readonly figure: Figure<PetField>;
  readonly feet: FeetSpec;
  readonly nose: Nose;
  readonly diet: Diet;
  /** Cells/s. */
  readonly walk: number;
  readonly trot: number;
  readonly run: number;
  /** Cells that the body may travel over one planted paw. */
  readonly stride: number;
  /** The most that its paws can push it, as a share of its weight. */
  readonly grip: number;
  /** Its claws show only when it needs them, and then they hold. Otherwise they are always out, and slip. */
  readonly digsIn: boolean;
  /** Seconds of play that bore it. */
  readonly patience: number;
  /** Cells³ on its paws and coat at which it shakes itself. */
  readonly tooMessy: number;
  /** It washes itself, and only puts up with a bath. Otherwise it shakes off any mess, and loves one. */
  readonly isFastidious: boolean;
  /** How it holds its tail when nothing is going on. */
  readonly tail: { readonly wag: number; readonly wagRate: number; readonly tailCurve: number };
  readonly voices: {
    readonly hello: string;
    readonly pleased: string;
    readonly startled: string;
    readonly asleep: string;
    /** As it leaves what it would like to eat. */
    readonly wistful: string;
  };
}
