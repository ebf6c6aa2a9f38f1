// How a brush's mark varies across and along a stroke. Every number here is tuned by eye.
import { lerp, noise, smoothstep } from '@splodge/math';

/** Cells of one stroke for which the brush stays full, which is enough for a face, and over which it then runs low. */
const LASTS = 4000;
const RUNS_LOW = 2500;
/** A spent brush still paints. */
const LOWEST = 0.5;
/** Cells/s between which a hurried brush rises onto its tip, and so narrows and skims. */
const BRISK = 380;
const FLICK = 1700;
const NARROWEST = 0.45;
const MOST_SKIMMED = 0.45;
/** Cells from a stroke's side within which it may have a dark rim. */
const RIM = 2.4;

function hasteOf(speed: number): number {
  return smoothstep((speed - BRISK) / (FLICK - BRISK));
}

/** The share of its full width that a brush marks at a speed. */
export function widthAt(speed: number): number {
  return lerp(1, NARROWEST, hasteOf(speed));
}

/** From 1 for a full, slow brush down to about a quarter for a spent one that skims the page. */
export function wetnessAt(drawn: number, speed: number): number {
  return (
    lerp(1, LOWEST, smoothstep((drawn - LASTS) / RUNS_LOW)) * (1 - MOST_SKIMMED * hasteOf(speed))
  );
}

/** The share of a coat that a hair leaves. A dry one marks only if it is among the fullest, and best on a peak. */
export function caught(wetness: number, hair: number, grain: number): number {
  const full = smoothstep((wetness - 0.7) / 0.22);
  if (full === 1) return 1;
  const dry = smoothstep(0.5 + 1.9 * (0.86 * hair + 0.14 * grain + 0.9 * wetness - 0.95));
  return lerp(dry, 1, full);
}

/** Noise across a stroke. It is the same all over one piece, so only its corners need be worked out. */
class Streaks {
  private readonly corners: number[] = [];
  private middle = 0;

  /** `bumps` is how many there are to a cell. */
  constructor(private readonly bumps: number) {}

  fill(radius: number, valueAt: (corner: number) => number): void {
    this.middle = Math.ceil(this.bumps * (radius + 1));
    for (let n = 0; n <= 2 * this.middle + 1; n++) this.corners[n] = valueAt(n - this.middle);
  }

  at(aside: number): number {
    const place = this.middle + this.bumps * aside;
    const n = place | 0;
    return lerp(this.corners[n], this.corners[n + 1], smoothstep(place - n));
  }
}

/** The hairs over one piece of a stroke. `aside` is always cells to the right of the stroke's middle. */
export class Bristles {
  private readonly fine = new Streaks(0.75);
  private readonly broad = new Streaks(0.23);
  private readonly belly = new Streaks(0.07);
  /** How dark a rim is pushed up on the left and on the right. */
  private readonly rims = [0.5, 0.5];

  /** Starts on a piece, when so many cells have been drawn. */
  aim(radius: number, drawn: number, seed: number): void {
    this.fine.fill(radius, (corner) => noise(corner, drawn / 45, seed));
    this.broad.fill(radius, (corner) => noise(corner, drawn / 90, seed + 1));
    this.belly.fill(radius, (corner) => noise(drawn / 50, corner, seed + 2));
    for (const side of [0, 1])
      this.rims[side] = smoothstep(2.2 * noise(drawn / 32, side ? 0 : 5, seed + 3) - 0.6);
  }

  /** From 0 to 1: how full the hairs are. */
  hairAt(aside: number): number {
    return 0.7 * this.fine.at(aside) + 0.3 * this.broad.at(aside);
  }

  /**
   * The strength of colour, as a share of the pan's. The belly of the brush leaves thin, light passages,
   * and here and there one side pushes up a dark rim. `inset` is cells from the stroke's nearer side.
   */
  toneAt(hair: number, aside: number, inset: number): number {
    const belly = 0.1 - 0.45 * smoothstep(2 * this.belly.at(aside) - 0.85);
    const tone = 1 + 0.26 * (hair - 0.5) + belly * smoothstep(inset / 4);
    if (inset >= RIM) return tone;
    return tone + 0.38 * this.rims[aside > 0 ? 1 : 0] * smoothstep((RIM - inset) / 1.6);
  }
}
