import { type Contact, GRAVITY, gapToFoot, peakPressure } from '@splodge/kernel';
import { cos, hypot, sin } from '@splodge/math';
import type { Body, Bump } from '@splodge/plugin-bodies';
import type { Bursts } from './bursts';
import type { Lump, Sorts } from './lump';
import type { LumpSort } from './sort';
import { FIRM_ENOUGH, knockPressure } from './strength';

/** Cells. Anything higher than this is off the paper, and has nothing to squash against. */
const ON_PAPER = 1;
/** A foot must overlap a lump by this many cells. One that only brushes it shoves it. */
const SKIN = 0.05;
/** A ball that is so many times lighter than a lump, and at least this share of its height, may ride up it. */
const LIGHTER = 3;
const TALL_ENOUGH = 0.75;
/** The share of its energy that is left for the climb. Tuned. */
const CLIMBS = 0.5;

/** What a lump meets when it is the one that moves. */
const UNPRESSED = { pressure: 0, firmness: FIRM_ENOUGH } as const;

/** A ball too light to move a low lump rides up it, if CLIMBS·v²/2g beats its height, and hops off the far side. */
function ridesOver(ball: Body, lump: Lump, closing: number): boolean {
  const isSmallBall = ball.pull < 1 && ball.holder === 0 && LIGHTER * ball.mass < lump.mass;
  const isLow = lump.z === 0 && ball.height >= TALL_ENOUGH * lump.height;
  if (!isSmallBall || !isLow || CLIMBS * closing * closing < 2 * GRAVITY * lump.height)
    return false;
  ball.z = lump.height;
  // Half as much again as keeps it up until it is across.
  ball.vz = (1.5 * GRAVITY * (lump.radius + ball.radius)) / closing;
  return true;
}

function bears(
  lump: Lump,
  { strength = Number.POSITIVE_INFINITY }: LumpSort,
  pressure: number,
): boolean {
  return lump.data.volume === 0 || lump.z > ON_PAPER || !(pressure > strength);
}

/** Whether a foot has been over any of a lump whose middle is at (x, y). */
export function isUnder(foot: Contact, lump: Lump, x: number, y: number): boolean {
  const { radius, halfLength, angle } = lump;
  const swept = Math.abs(foot.sweptX) + Math.abs(foot.sweptY);
  const reach = 2 * foot.radius + foot.halfLength + swept + radius + halfLength;
  if (Math.abs(x - foot.x) > reach || Math.abs(y - foot.y) > reach) return false;
  const discs = Math.ceil((4 * halfLength) / radius);
  for (let disc = 0; disc <= discs; disc++) {
    const along = discs === 0 ? 0 : halfLength * ((2 * disc) / discs - 1);
    if (gapToFoot(foot, x + along * cos(angle), y + along * sin(angle)) < radius - SKIN)
      return true;
  }
  return false;
}

/** Decides which presses burst which lumps. */
export class Pressing {
  /** The last press of this step. A loose thing presses just before it bumps. */
  private readonly last = { owner: 0, pressure: 0, firmness: 0 };

  constructor(
    private readonly sorts: Sorts,
    private readonly lumps: readonly Lump[],
    private readonly bursts: Bursts,
  ) {}

  /** Call it as each step begins, so that nothing lasts from before a save. */
  forget(): void {
    this.last.owner = 0;
  }

  read(foot: Contact): void {
    const { lumps, last } = this;
    if (lumps.length === 0) return;
    const pressure = peakPressure(foot);
    last.owner = foot.owner;
    last.pressure = pressure;
    last.firmness = foot.firmness;
    if (foot.z > ON_PAPER) return;
    for (let at = 0; at < lumps.length; at++) {
      const lump = lumps[at];
      if (lump.owner === foot.owner || bears(lump, this.sorts.of(lump), pressure)) continue;
      const { seatX, seatY } = lump.data;
      const wasSqueezedOut = foot.vz < 0 && isUnder(foot, lump, seatX, seatY);
      if (wasSqueezedOut) {
        lump.x = seatX;
        lump.y = seatY;
      }
      if (wasSqueezedOut || isUnder(foot, lump, lump.x, lump.y))
        this.bursts.squash(lump, pressure, foot, foot.maker);
    }
  }

  /**
   * A ball's side meets a lump long before its foot could. If its press is more than the lump can
   * bear, alone or with the knock, it rolls on over it, and there is no bump.
   */
  meet(bump: Bump): void {
    const { body, other } = bump;
    if (!other) return;
    const { closing } = bump;
    if (
      this.sorts.isLump(other) &&
      (this.runsOver(body, other) ||
        ridesOver(body, other, closing) ||
        this.smashes(body, other, closing))
    )
      bump.impulse = 0;
    else if (
      this.sorts.isLump(body) &&
      (this.isLandingOn(other, body) || this.smashes(other, body, closing))
    )
      bump.impulse = 0;
  }

  private smashes(striker: Body, lump: Lump, closing: number): boolean {
    // A child who hurries a fruit from the shelf does not mean to burst it, or those in its way.
    if (lump.holder !== 0 || (striker.holder !== 0 && this.sorts.isLump(striker))) return false;
    const { pressure, firmness } = this.last.owner === striker.owner ? this.last : UNPRESSED;
    const felt = pressure + knockPressure(striker, lump, closing, firmness);
    const { strength = Number.POSITIVE_INFINITY } = this.sorts.of(lump);
    if (lump.data.volume === 0 || !(felt > strength)) return false;
    this.bursts.squash(
      lump,
      felt,
      { vx: striker.vx + lump.vx, vy: striker.vy + lump.vy },
      striker.kind,
    );
    return true;
  }

  private runsOver(body: Body, lump: Lump): boolean {
    const { owner, pressure } = this.last;
    if (owner !== body.owner || body.z > ON_PAPER || bears(lump, this.sorts.of(lump), pressure))
      return this.isLandingOn(body, lump);
    this.bursts.squash(lump, pressure, body, body.kind);
    return true;
  }

  /** What comes down on top of a lump does not knock it sideways. Its landing will be a press. */
  private isLandingOn(body: Body, lump: Lump): boolean {
    const isAbove = hypot(body.x - lump.x, body.y - lump.y) < body.radius + lump.radius / 2;
    return isAbove && body.vz < 0 && body.z > lump.z;
  }
}
