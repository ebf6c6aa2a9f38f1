import type { Figure } from '@splodge/kernel';
import type { SpeciesNumbers } from '@splodge/plugin-creatures';
import type { FeetSpec } from '@splodge/plugin-paws';
import type { Nose } from '@splodge/plugin-smells';
import type { Build } from './anatomy';
import type { PetField } from './figures';

/** Cells, measured from the art: radii, but for the lengths that say so. */
export interface Girths {
  readonly body: number;
  /** It stands out this much further at the hips when it sits or lies. */
  readonly haunch: number;
  readonly head: number;
  readonly muzzle: number;
  /** An ear runs between two points, ahead of the middle of the head and to its side. */
  readonly ear: readonly [radius: number, x: number, y: number, toX: number, toY: number];
  /** The share by which its ears fly further out. */
  readonly flings: number;
  readonly tail: number;
  readonly tailLength: number;
}

/** Cells/s². Stronger than the page's, so that a hop keeps time with the gait. */
export const HOP_GRAVITY = 900;

/** All the numbers in which a cat and a dog differ. */
export interface Breed {
  readonly numbers: SpeciesNumbers & { readonly halfLength: number; readonly mass: number };
  readonly build: Build;
  readonly girths: Girths;
  readonly figure: Figure<PetField>;
  readonly feet: FeetSpec;
  readonly nose: Nose;
  /** It eats what has at least this `food`, and smells no sweeter than this. */
  readonly taste: { readonly leastFood: number; readonly sweetest: number };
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
  /** How it holds its tail when nothing is going on. */
  readonly tail: { readonly wag: number; readonly wagRate: number; readonly tailCurve: number };
  readonly voices: {
    readonly hello: string;
    readonly pleased: string;
    readonly startled: string;
    readonly asleep: string;
  };
}
