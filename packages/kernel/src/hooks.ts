import type { Outline } from '@splodge/math';
import { SyncBailHook, SyncHook } from 'tapable';
import type { Contact } from './contact';
import type { Creation } from './creation';
import type { Hazards } from './hazards';
import type { Look, Probe } from './look';
import type { DrawList } from './show';

/**
 * A step, in order: what acts on the whole page; fingers; fields such as wind; what lies on the
 * sheet; loose things; living things; and last, whatever fades.
 */
export const PHASES = ['forces', 'tools', 'fields', 'matter', 'things', 'minds', 'fade'] as const;
export type Phase = (typeof PHASES)[number];

/** Something that happened at a place. */
export interface Trace {
  x: number;
  y: number;
  /** Who made it, or 0 for nobody. A listener may use it only to recognise its own. */
  owner: number;
}

export interface Sound extends Trace {
  /** The name of a voice in some plugin's view. No rule reads it. */
  voice: string;
  /** From 0 to 1: a peck is about 0.05 and a bang 1. */
  loudness: number;
  /** Multiplies the voice's frequencies. */
  pitch: number;
}

export interface Jolt extends Trace {
  /** kg·cells²/s², as `blowEnergy` gives it. */
  energy: number;
  /** The radius of what struck. */
  size: number;
}

export interface Motion extends Trace {
  z: number;
  size: number;
  vx: number;
  vy: number;
  vz: number;
}

export interface WorldEvent {
  /** Seconds on the page's clock. */
  at: number;
  event: string;
  /** The name and kind of the thing that it happened to. */
  id: string;
  kind: string;
}

export class Hooks {
  readonly step: SyncHook<[]> = new SyncHook([]);
  readonly contact: SyncHook<[Contact]> = new SyncHook(['contact']);
  readonly sound: SyncHook<[Sound]> = new SyncHook(['sound']);
  readonly jolt: SyncHook<[Jolt]> = new SyncHook(['jolt']);
  readonly motion: SyncHook<[Motion]> = new SyncHook(['motion']);
  /** Asked before a blow that can wait comes down. Return true to keep it in the air, and out of sight. */
  readonly holdBlow: SyncBailHook<[Contact, Outline?], true | undefined> = new SyncBailHook([
    'foot',
    'picture',
  ] as never);
  /** Return true if you would hold back a blow with this picture. Do not change any state. */
  readonly wouldHold: SyncBailHook<[Outline], true | undefined> = new SyncBailHook(['picture']);
  /** Add your plugin's visible flames, tools and moving things, for animals to avoid. Do not change any state. */
  readonly hazards: SyncHook<[Hazards]> = new SyncHook(['hazards']);
  /** The radians by which a picture that stays upright on the screen is turned on the page, if any. */
  readonly upright: SyncBailHook<[], number | undefined> = new SyncBailHook([]);
  /** This many seconds pass at once. Catch up with a formula or in coarse steps, never step by step. */
  readonly skip: SyncHook<[number]> = new SyncHook(['seconds']);
  /** The oven or the like is about to act on the whole page: remove anything that it must not touch. */
  readonly clearTable: SyncHook<[]> = new SyncHook([]);
  readonly event: SyncHook<[WorldEvent]> = new SyncHook(['event']);
  /**
   * Something is acting on the thing called `id`: a kind or a tool, or '' if it is not known. It lets an
   * app say what led to the thing's next events. It is not saved, so no rule may listen to it.
   */
  readonly cause: SyncHook<[id: string, by: string]> = new SyncHook(['id', 'by']);
  /** Fill in what your plugin has lying at this point. Do not change any state. */
  readonly probe: SyncHook<[Probe]> = new SyncHook(['probe']);
  /** Add your plugin's things and readings to a report. Do not change any state. */
  readonly look: SyncHook<[Look]> = new SyncHook(['look']);
  /** Add your plugin's figures to the draw list. Do not change any state. */
  readonly show: SyncHook<[DrawList]> = new SyncHook(['list']);
  /** Asked after a `CREATED` event, with that thing's id. Do not change any state. */
  readonly creation: SyncBailHook<[id: string], Creation | undefined> = new SyncBailHook(['id']);
  /** State and layers have been replaced: work out again whatever you derive from them. */
  readonly restored: SyncHook<[]> = new SyncHook([]);
}
