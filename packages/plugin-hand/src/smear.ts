import { type Contact, cellIndex, gapToFoot, PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { clamp, hypot, lerp, outlineShare, speckle, type Vec2 } from '@splodge/math';
import {
  CellList,
  isEmpty,
  LOAD_SIZE,
  type Load,
  ONE,
  type Paper,
  SLOT,
  type Uptake,
} from '@splodge/plugin-paper';
import { gulp, THICKEST_THREAD, thicknessOf } from './marbling';

/** Strips of skin side by side across the stroke. Each carries its own paint, which makes the streaks. */
export const LANES = 16;
/** Cells. A fingertip has fewer lanes, so that each has cells of its own to touch. */
const NARROWEST_LANE = 1.6;
/** Cells over which the skin curves away from the paper. */
const SOFTEST_SIDE = 3;
/** Cells of stroke over which a lane lays down most of what it carries, for the barest lane and the greediest. */
const SHORTEST_CARRY = 22;
const LONGEST_CARRY = 70;
/** The shares of wet paint that those lanes lift. Tuned so that blue into yellow is a streaky green. */
const LEAST_TAKEN = 0.2;
const MOST_TAKEN = 0.85;
/** Cells. Skin clings to paint only this deep; the rest is ploughed. */
const REACH = 1;
/** Colour that has settled on damp paper lifts this much as readily as wet paint. */
const DAMP_COLOUR_SHARE = 0.4;
const UPTAKE: Uptake = { water: 1, goop: 1, dust: 1, colour: DAMP_COLOUR_SHARE, depth: REACH };

/** The cells that a sweep has newly covered, those that it has uncovered, or those now under the palm. */
type Part = 'arriving' | 'leaving' | 'under';
/** Before each visit, `weight` is set to how much of the cell that lane touches. */
type Visit = (cell: number, lanes: Load, lane: number) => void;

/** How far a point, at this offset from the palm's middle, is inside its outline. */
function depthUnder({ radius, lumps }: Contact, dx: number, dy: number): number {
  const distance = hypot(dx, dy);
  if (distance === 0) return radius;
  return radius * outlineShare(lumps, dx / distance, dy / distance) - distance;
}

function laneWidthOf(radius: number): number {
  return Math.max(NARROWEST_LANE, (2 * radius) / (LANES - 1));
}

/** How many lanes a hand of this radius uses. */
export function lanesOf(radius: number): number {
  return Math.min(LANES, Math.ceil((2 * radius) / laneWidthOf(radius)) + 1);
}

/**
 * Finger painting: skin lifts paint where it arrives, and lays it down where it leaves. Each cell is
 * touched once on the way in and once on the way out, so a stroke is the same at any speed.
 * `heading` is the unit direction of the stroke.
 */
export class Smear {
  private readonly touched = new CellList();
  /** For each lane, the weight of the cells that it has still to be wiped on. */
  private readonly unwiped = new Float64Array(LANES);
  /** For each lane, from 0 to 1. */
  private readonly greeds = new Float64Array(LANES);
  private laneWidth = NARROWEST_LANE;
  private weight = 0.5;

  constructor(private readonly paper: Paper) {}

  /** Call it before the press ploughs. */
  lift(palm: Contact, heading: Readonly<Vec2>, lanes: Load): void {
    this.walk(palm, heading, lanes, 'arriving', this.take);
    this.paper.takeAll(this.touched, lanes, UPTAKE);
    gulp(this.paper, palm, heading, lanes, lanesOf(palm.radius) - 1);
  }

  /** Call it after the press has ploughed. */
  lay(palm: Contact, heading: Readonly<Vec2>, lanes: Load): void {
    this.walk(palm, heading, lanes, 'leaving', this.give);
    this.paper.giveAll(this.touched, lanes);
  }

  /** The hand comes off clean: all that it carries stays under it, or on the nearest part of the page. */
  wipe(palm: Contact, heading: Readonly<Vec2>, lanes: Load): void {
    this.unwiped.fill(0);
    this.walk(palm, heading, lanes, 'under', this.weigh);
    this.walk(palm, heading, lanes, 'under', this.giveAll);
    this.paper.giveAll(this.touched, lanes);
    const margin = palm.radius + 1;
    const x = clamp(palm.x, margin, PAGE_WIDTH - margin);
    const y = clamp(palm.y, margin, PAGE_HEIGHT - margin);
    for (let at = 0; at < lanes.length; at += LOAD_SIZE) {
      if (!isEmpty(lanes, at)) this.paper.print(x, y, palm.radius, lanes, 1, at);
    }
  }

  private readonly take: Visit = (cell, _lanes, lane) => {
    const share = this.weight * lerp(LEAST_TAKEN, MOST_TAKEN, this.greeds[lane]);
    const thickness = thicknessOf(this.paper.softGoopAt(cell));
    this.touched.add(cell, share, lane * LOAD_SIZE, share * (1 - thickness));
  };

  private readonly give: Visit = (cell, lanes, lane) => {
    const at = lane * LOAD_SIZE;
    const fading = 1 / (this.laneWidth * lerp(SHORTEST_CARRY, LONGEST_CARRY, this.greeds[lane]));
    const share = Math.min(fading, (THICKEST_THREAD * ONE) / lanes[at + SLOT.goop]);
    this.touched.add(cell, this.weight * share, at);
  };

  private readonly weigh: Visit = (_cell, _lanes, lane) => {
    this.unwiped[lane] += this.weight;
  };

  private readonly giveAll: Visit = (cell, _lanes, lane) => {
    const { weight } = this;
    const share = weight / Math.max(weight, this.unwiped[lane]);
    this.unwiped[lane] -= weight;
    this.touched.add(cell, share, lane * LOAD_SIZE);
  };

  private walk(
    palm: Contact,
    heading: Readonly<Vec2>,
    lanes: Load,
    part: Part,
    visit: Visit,
  ): void {
    const { x, y, sweptX, sweptY, radius, owner } = palm;
    this.touched.clear();
    if (part !== 'under' && sweptX === 0 && sweptY === 0) return;
    const reach = radius * (1 + palm.lumps);
    const left = Math.max(0, Math.floor(Math.min(x, x - sweptX) - reach));
    const top = Math.max(0, Math.floor(Math.min(y, y - sweptY) - reach));
    const right = Math.min(PAGE_WIDTH - 1, Math.floor(Math.max(x, x - sweptX) + reach));
    const bottom = Math.min(PAGE_HEIGHT - 1, Math.floor(Math.max(y, y - sweptY) + reach));
    const softSide = Math.min(SOFTEST_SIDE, radius / 2);
    this.laneWidth = laneWidthOf(radius);
    for (let lane = 0; lane < LANES; lane++) this.greeds[lane] = speckle(lane, owner, 0);
    // Most cells are ruled out by circles: wholly under the palm where it was or is, or too far from it.
    const core = part === 'under' ? 0 : radius * (1 - palm.lumps);
    const shiftX = part === 'arriving' ? sweptX : 0;
    const shiftY = part === 'arriving' ? sweptY : 0;
    const swept = hypot(sweptX, sweptY);
    // All that it covers or uncovers lies on one side of that circle's middle.
    const side = part === 'under' ? 0 : part === 'arriving' ? 1 : -1;

    // In the stroke's own direction, so that what is laid down fades along it.
    for (let j = 0; j <= bottom - top; j++) {
      const row = heading.y < 0 ? bottom - j : top + j;
      for (let i = 0; i <= right - left; i++) {
        const column = heading.x < 0 ? right - i : left + i;
        const dx = column + 0.5 - x;
        const dy = row + 0.5 - y;
        const across = dy * heading.x - dx * heading.y;
        let inside = radius - Math.abs(across);
        const far = hypot(dx + shiftX, dy + shiftY);
        const beyond = side * ((dx + shiftX) * heading.x + (dy + shiftY) * heading.y);
        const out = side === 0 ? far : hypot(Math.max(0, beyond - swept), across);
        // Each cell along the row is at most one nearer to where there is work.
        const toGo = Math.max(-inside, core - far, out - reach, -beyond);
        if (toGo > 0) i += toGo | 0;
        if (toGo > 0 || inside === 0) continue;
        if (side !== 0 && far < reach && depthUnder(palm, dx + shiftX, dy + shiftY) > 0) continue;
        if (out >= core && gapToFoot(palm, column + 0.5, row + 0.5) >= 0) continue;
        if (part === 'under' && dx * heading.x + dy * heading.y > 0)
          inside = Math.min(inside, depthUnder(palm, dx, dy));

        // The stroke's edges fade, and a cell is shared between its two nearest lanes, so no cell shows.
        const touch = Math.min(1, inside / softSide);
        const place = (across + radius) / this.laneWidth;
        const lane = Math.min(Math.floor(place), LANES - 2);
        const further = touch * Math.min(1, place - lane);
        const cell = cellIndex(column, row);
        this.weight = touch - further;
        if (further < touch) visit(cell, lanes, lane);
        this.weight = further;
        if (further > 0) visit(cell, lanes, lane + 1);
      }
    }
  }
}
