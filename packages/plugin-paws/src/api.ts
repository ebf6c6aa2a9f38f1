import type { Drop, Load } from '@splodge/plugin-paper';
import type { Footfall, PrintShape } from './shapes';

/** A coat carries paint in this many places, which its animal lays out as it likes. */
export const COAT_SPOTS = 8;

export interface FeetSpec {
  readonly feet: number;
  readonly shape: PrintShape;
  /** Cells. */
  readonly radius: number;
  readonly pressure: number;
  /** The kilograms behind a footfall. */
  readonly mass: number;
  /** The share of what a foot carries that each print puts down. */
  readonly spends: number;
  readonly plough?: number;
  /** The cells² of coat that drops can land on. */
  readonly coat?: number;
}

/** An animal's feet and coat. It is plain data: keep it in the animal's mind, where the ledger finds it. */
export interface Feet extends FeetSpec {
  /** One load for each foot, and then one for each spot of the coat. */
  readonly loads: Load;
}

/** What drops are thrown from. */
export interface Shaker {
  x: number;
  y: number;
  z: number;
  radius: number;
  owner: number;
  /** A long body throws them from its flanks. Its spine reaches this far each way along `angle`. */
  halfLength?: number;
  angle?: number;
}

export interface Paws {
  create(spec: FeetSpec): Feet;
  /** A coat of so many cells², with no feet. */
  createCoat(area: number): Feet;
  /** For feet that are in no animal's mind: call it in a tap of the paper's `census`. */
  count(feet: Feet, count: (loads: Load) => void): void;
  /** One footfall: a press, a pick-up and a print. */
  step(feet: Feet, foot: number, fall: Footfall): void;
  /** A foot that has slid (dx, dy) to here, smearing what it carries and scratching the paper. */
  skid(feet: Feet, foot: number, fall: Footfall, dx: number, dy: number): void;
  /** The share of its speed that any walker keeps here. */
  pace(x: number, y: number, radius: number): number;
  /** The share of its grip that any foot keeps here. */
  gripAt(x: number, y: number, radius: number): number;
  /** Takes a drop onto a spot of the coat. What a sodden spot cannot hold stays in the drop, and falls. */
  catchDrop(feet: Feet, drop: Drop, spot: number): void;
  /** How a foot looks, or the spot `part − feet` of the coat, as 0xaarrggbb. */
  colourOf(feet: Feet, part: number): number;
  /** The cells³ on all its feet and its coat. */
  mess(feet: Feet): number;
  /** Throws a share of it all off as real drops, from a body of this radius. */
  shake(feet: Feet, body: Shaker, share: number): void;
  /** Whether there is anything on its coat, whatever is on its feet. */
  isSplashed(feet: Feet): boolean;
  /** A share of what is on its coat falls beside it as real drops. */
  drip(feet: Feet, body: Shaker, share: number): void;
  /** A share of what is on a foot, or on the spot `part − feet`, leaves the world through this door. */
  wipe(feet: Feet, part: number, share: number, door: string): void;
  /** All that it carries leaves the world through this door. */
  takeOff(feet: Feet, door: string): void;
}
