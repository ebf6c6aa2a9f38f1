import type { SyncBailHook, SyncHook } from '@splodge/kernel';
import type { Gas } from '@splodge/plugin-air';

declare module '@splodge/plugin-paper' {
  interface Material {
    /** It is frozen water, and melts into water and not into runny goop. */
    readonly thaws?: boolean;
  }
}

/** Takes the middle and the radius of a disc of the page. */
export type Disc = (x: number, y: number, radius: number) => void;

/** Whether a flame may be within `reach` cells of a point. */
export type MayMatter = (x: number, y: number, reach: number) => boolean;

export interface HeatHooks {
  /**
   * Asked at the end of each step in which anything burns. No flame stays in a disc that you pass, or is
   * drawn in it. You may leave out discs that lie where the second function says no.
   */
  readonly shelter: SyncHook<[Disc, MayMatter]>;
  /** A naked flame is held to this disc in this step: light whatever of yours is in it. */
  readonly kindle: SyncHook<Parameters<Disc>>;
  /** Asked first: is this flame held up to something of yours, such as a wick? The paper is then spared. */
  readonly raiseFlame: SyncBailHook<Parameters<Disc>, true | undefined>;
  /** The oven or the freezer has brought everything on the page to so many °C. Once for each use. */
  readonly bake: SyncHook<[number]>;
}

export interface Heat {
  readonly hooks: HeatHooks;
  readonly smoke: Gas;
  readonly steam: Gas;
  /** False while all of the page is as warm as the room. */
  readonly isAwake: boolean;
  /** °C. */
  temperatureAt(x: number, y: number): number;
  /** Call it in each step: the paper in a disc tends to `celsius`, with a time constant of `seconds`. */
  warm(x: number, y: number, radius: number, celsius: number, seconds: number): void;
  /** Holds a naked flame to a disc for one step: what is dry there catches, unless it is raised, and `kindle` is told. */
  light(x: number, y: number, radius: number): void;
  /** Whether the sheet is alight anywhere in a disc. */
  isBurning(x: number, y: number, radius: number): boolean;
  /** Whether a flame can stand here: it is in no shelter, and the air is not fast enough to blow it out. */
  mayBurn(x: number, y: number): boolean;
}
