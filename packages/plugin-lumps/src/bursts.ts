import type { Context } from '@splodge/kernel';
import { clamp, cos, hypot, sin, TAU } from '@splodge/math';
import { LOAD_SIZE, type Load, ONE, type Paper, transfer, volumeOf } from '@splodge/plugin-paper';
import { type Blot, layBlot } from './blot';
import type { LumpsEvent } from './events';
import { type Lump, type Sorts, spend } from './lump';
import type { Flesh } from './sort';

/** Cells: how deep each sort of flesh lies, on average. All of this file is tuned by eye. */
const DEPTHS = {
  heap: 1.5,
  dome: 2.8,
  puddle: 0.45,
  skirt: 0.8,
  strips: 2,
  flakes: 2.1,
  shards: 1.3,
} as const;
/** Seeds lie over this share of the heap's radius. */
const SEEDED = 0.95;
/** Pieces of skin are so many times as long as they are wide. */
const SLENDERNESS = { strips: 3.6, flakes: 2.2, shards: 1.3 } as const;
/** Shards lie so many of the heap's radii out, clear of all that was inside. */
const SHED = 2.9;
/** The hardest burst throws so much of its pulp and juice, in so many drops each, at so many cells/s. */
const MOST_THROWN = 0.2;
const DROPS = 11;
const FASTEST_DROP = 135;
/** Cells/s. A foot that moves this fast pushes the mess ahead as far as it can go. */
const HEADLONG = 200;

/** From 0 for a lump that only splits to 1 for one that is smashed: 1 − ½·√(strength/pressure). */
function violence(pressure: number, strength: number): number {
  return pressure > strength ? 1 - 0.5 * Math.sqrt(strength / pressure) : 0;
}

/** One burst. */
interface Mess {
  readonly lump: Lump;
  readonly loads: Load;
  /** The radius of its heap of pulp. */
  readonly radius: number;
  /** The share of that radius which the pulp has to itself. */
  readonly core: number;
  readonly force: number;
  /** Which way the foot was going. At most 1 long. */
  readonly aheadX: number;
  readonly aheadY: number;
}

function radiusFor(volume: number, depth: number): number {
  return Math.sqrt(volume / (Math.PI * depth));
}

function pulpIn({ loads }: Lump): number {
  return loads ? volumeOf(loads) : 0;
}

/** Turns a lump into what it is made of. */
export class Bursts {
  constructor(
    private readonly context: Context,
    private readonly paper: Paper,
    private readonly sorts: Sorts,
  ) {}

  /** Bursts it under a moving foot. `by` is the kind or the tool whose foot that is. */
  squash(lump: Lump, pressure: number, { vx, vy }: Pick<Lump, 'vx' | 'vy'>, by: string): void {
    this.context.hooks.cause.call(lump.id, by);
    this.burst(lump, pressure, vx, vy);
  }

  /** `pressure` is what it felt, from a foot that was moving at (vx, vy). */
  burst(lump: Lump, pressure: number, vx: number, vy: number, pulp = pulpIn(lump)): void {
    const { loads, x, y } = lump;
    const { flesh = [], strength = 0, burstVoice = 'burst' } = this.sorts.of(lump);
    if (!loads) return;
    const speed = Math.max(HEADLONG, hypot(vx, vy));
    const force = violence(pressure, strength);
    const radius = radiusFor(pulp, DEPTHS.heap);
    const core = flesh[0]?.falls === 'dome' ? 0.66 : 0.8;
    const mess = { lump, loads, radius, core, force, aheadX: vx / speed, aheadY: vy / speed };
    for (const [n, part] of flesh.entries()) this.spill(mess, part, n * LOAD_SIZE);
    const size = Math.sqrt(lump.data.volume / ONE / 2000);
    spend(lump);
    this.context.sound(
      burstVoice,
      x,
      y,
      0.15 + 0.3 * force,
      lump.owner,
      clamp(1 / size, 0.75, 1.5),
    );
    this.context.emit<LumpsEvent>('burst', lump.id, lump.kind);
  }

  /** Its flesh goes into a load, such as a cup's. Its shell falls on the paper beside it. */
  emptyInto(lump: Lump, load: Load): void {
    const pulp = pulpIn(lump);
    for (const [n, { falls }] of (this.sorts.of(lump).flesh ?? []).entries())
      if (lump.loads && falls !== 'shards') transfer(lump.loads, load, 1, n * LOAD_SIZE);
    this.burst(lump, 0, 0, 0, pulp);
  }

  private spill(mess: Mess, { falls, pieces = 1 }: Flesh, at: number): void {
    const { dice } = this.context;
    if (volumeOf(mess.loads, at) === 0) return;
    if (falls === 'heap' || falls === 'puddle') this.splash(mess, at);
    const volume = volumeOf(mess.loads, at) / pieces;
    const radius = falls === 'pips' ? SEEDED * mess.radius : radiusFor(volume, DEPTHS[falls]);
    const first = dice.between(0, TAU);
    for (let piece = 0; piece < pieces; piece++) {
      const blot = this.roundBlot(mess, radius);
      const angle = first + (TAU * (piece + dice.between(-0.25, 0.25))) / pieces;
      if (falls === 'strips' || falls === 'flakes' || falls === 'shards')
        this.tear(mess, blot, falls, angle);
      else if (falls === 'dome') blot.ragged = 0;
      else if (falls === 'pips' || falls === 'skirt') blot.ragged /= 2;
      // Goop that lay under the heap would only pale it.
      if (falls === 'skirt') blot.hollow = Math.min(0.7, (mess.core * mess.radius) / radius);
      layBlot(this.paper, blot, mess.loads, 1 / (pieces - piece), at);
    }
  }

  /** A splat that follows the lump's length, and is drawn out a little by the foot. */
  private roundBlot({ lump, radius: heap, force, aheadX, aheadY }: Mess, radius: number): Blot {
    const stretch = 1 + (0.2 * lump.halfLength) / lump.radius;
    // biome-ignore format: the place, then the shape
    return {
      x: lump.x + 0.3 * heap * aheadX, y: lump.y + 0.3 * heap * aheadY, angle: lump.angle,
      length: radius * stretch, width: radius / stretch, ragged: 0.14 + 0.32 * force, pointed: 0, curl: 0, hollow: 0,
      seed: this.context.dice.below(1 << 20),
    };
  }

  /** Strips point outward from the heap, and flakes curl round its rim. */
  private tear(mess: Mess, blot: Blot, falls: keyof typeof SLENDERNESS, angle: number): void {
    const { dice } = this.context;
    const size = Math.sqrt(blot.length * blot.width);
    blot.length = 1.15 * size * Math.sqrt(SLENDERNESS[falls]);
    blot.width = blot.length / SLENDERNESS[falls];
    blot.isDished = falls === 'shards';
    blot.ragged = 0.06;
    blot.pointed = blot.isDished ? 0 : 0.45;
    const isStrip = falls === 'strips';
    const out = isStrip
      ? 0.75 * mess.radius + 0.65 * blot.length
      : mess.radius * (falls === 'shards' ? SHED : dice.between(0.9, 1.05 + 0.2 * mess.force)) +
        0.5 * blot.width;
    blot.x += out * cos(angle);
    blot.y += out * sin(angle);
    blot.angle = angle + (isStrip ? 0 : TAU / 4) + dice.between(-0.4, 0.4);
    if (!blot.isDished) blot.curl = isStrip ? dice.between(-1, 1) : 0.7;
  }

  private splash({ lump, loads, force, aheadX, aheadY }: Mess, at: number): void {
    const { dice } = this.context;
    const first = dice.between(0, TAU);
    for (let drop = 0; drop < DROPS; drop++) {
      const angle = first + (TAU * (drop + dice.roll())) / DROPS;
      // Small drops fly furthest.
      const size = dice.roll();
      const speed = FASTEST_DROP * Math.sqrt(force) * (1 - 0.4 * size) * dice.between(0.65, 1.1);
      const outX = cos(angle) + 0.6 * aheadX;
      const outY = sin(angle) + 0.6 * aheadY;
      // biome-ignore format: the place, then the speed
      const flight = {
        x: lump.x + 0.8 * lump.radius * outX, y: lump.y + 0.8 * lump.radius * outY, z: lump.height / 2,
        vx: speed * outX, vy: speed * outY, vz: speed * dice.between(0.3, 0.5), owner: lump.owner,
      };
      const share = (MOST_THROWN * force * (0.15 + 2.5 * size * size)) / DROPS;
      this.paper.throwDrop(flight, loads, share, at);
    }
  }
}
