import type { Contact, DrawList, Fields, Parsed, Placing } from '@splodge/kernel';
import type { Outline, Vec2 } from '@splodge/math';
import type { Load } from '@splodge/plugin-paper';
import type { Alarm, Sensitivity } from '@splodge/plugin-senses';
import type { Animal } from './animal';
import type { Capsule } from './capsule';
import type { Coat } from './coat';

/** The three pressures that animals mind: less than a pigeon's toes, than a sponge, and than an iron. */
export const MINDS = { anything: 0.05, lightTouch: 0.25, firmPress: 0.8 } as const;

export interface SpeciesNumbers {
  readonly id: string;
  /** The roles that `context.countsAs` finds in it, such as `prey`, `bird` or `pet`. */
  readonly countsAs?: readonly string[];
  /** Cells. Its body is a cylinder that no press which it minds may stay in. */
  readonly radius: number;
  readonly height: number;
  /** A long body is a capsule: its spine reaches this many cells each way along its `angle`. */
  readonly halfLength?: number;
  /** Kilograms, for another animal that sizes it up. Left out, next to nothing. */
  readonly mass?: number;
  /** Cells. It walks round any taller thing that is at rest. Left out, it follows from its height and mass. */
  readonly stepsOver?: number;
  /** How large it looks to others when it moves. */
  readonly size: number;
  readonly senses: Sensitivity;
  /** It gets clear of any greater pressure. */
  readonly minds: number;
  /** Cells/s at which it dodges a press that it barely minds, and the cap for any press. */
  readonly escape: { readonly least: number; readonly most: number };
  /** It leaves above `limit`, and `drain` goes each second. Without this, fright never makes it leave. */
  readonly fear?: { readonly limit: number; readonly drain: number };
  /** The ledger's door for what it carries off the page. Left out, `carried-off`. */
  readonly door?: string;
  /** Gives it a tool of its own id, which brings one to the finger. At `most`, one that is there comes. */
  readonly tool?: { readonly most: number };
}

/** What one species does. Directions are unit vectors, and every record that is passed in is reused. */
export interface Script<Mind, F extends Fields = Record<never, never>> {
  /** Fields of `place` that only this species has. */
  readonly fields?: F;
  /** Throws an `InputError` if `place` may bring no more of them. */
  check?(): void;
  /** The mind of one that has just been set down. */
  createMind(animal: Animal, placing: Placing & Parsed<F>): Mind;
  /** Once a step. It moves the animal; `alarm` is what it senses, even below its threshold. */
  step(animal: Animal<Mind>, alarm: Readonly<Alarm>): void;
  /** What it keeps out of while it moves about the page, in place of the things that are at rest. */
  obstacles?(animal: Animal<Mind>): readonly Capsule[];
  /** It has been moved this way, out of something that it walked into. */
  blocked?(animal: Animal<Mind>, way: Readonly<Vec2>): void;
  /** The `owner` of the loose thing that it is playing with, or 0. It does not flee that while it faces it. */
  toy?(animal: Animal<Mind>): number;
  startle(animal: Animal<Mind>, away: Readonly<Vec2>): void;
  /** It has been slid clear of a press, or a blow, a flame or a moving thing is about to reach it. */
  dodge(animal: Animal<Mind>, away: Readonly<Vec2>, speed: number): void;
  /** Once a step, while a soft hand that came to rest on it stays there. One that sweeps in is dodged. */
  stroke?(animal: Animal<Mind>, hand: Readonly<Contact>): void;
  /** A finger with its tool has just come down at `fingerX`, `fingerY`, and it was already here. */
  call?(animal: Animal<Mind>): void;
  /** The ledger follows its feet, and any other field called `loads` in its mind. This names one more load. */
  carries?(animal: Animal<Mind>): Load | null | undefined;
  /** It is leaving the world. Whatever it still carries afterwards goes by its `door`. */
  removed?(animal: Animal<Mind>): void;
  /** Go off the page that way, and keep going. */
  leave(animal: Animal<Mind>, way: Readonly<Vec2>): void;
  /** It stands just off the page, facing in, and should come to this spot. */
  enter(animal: Animal<Mind>, spot: Readonly<Vec2>): void;
  /** Called before each step while the page is left alone: settle down as soon as it can, and stay so a little longer. */
  doze?(animal: Animal<Mind>): void;
  /** So many seconds pass at once. */
  skip?(animal: Animal<Mind>, seconds: number): void;
  show(animal: Animal<Mind>, list: DrawList): void;
  /**
   * Covers all that is drawn of it, within four radii of its spine. The outline starts at its middle,
   * facing +x. Left out, it is its body with three quarters of a radius to spare all round.
   */
  outline?(animal: Animal<Mind>, outline: Outline): void;
  /** Left out, it has blobs on its back, which drip off. */
  readonly coat?: Coat<Mind>;
  /** Fields of its own for a scene's report. */
  report?(animal: Animal<Mind>): Record<string, string | number | boolean>;
}

export interface Species<Mind = unknown, F extends Fields = Record<never, never>>
  extends SpeciesNumbers,
    Script<Mind, F> {}
