import { type Context, createContact, isOnPage } from '@splodge/kernel';
import { atan2, cos, hypot, sin } from '@splodge/math';
import {
  CellIterator,
  CellList,
  createLoad,
  LOAD_SIZE,
  type Load,
  type Paper,
  transfer,
  type Uptake,
  volumeOf,
} from '@splodge/plugin-paper';
import type { Feet } from './api';
import { CLAWS, type Footfall, Sole } from './shapes';

// All tuned by eye.
/** The share of what is underfoot that a clean foot lifts, from the top so many cells. */
const LIFTS = 0.6;
const REACH: Uptake = { water: 1, goop: 1, dust: 1, colour: 1, depth: 2.5 };
/** A foot holds at most this depth over its sole. */
const HOLDS = 2.2;
/** A foot with less than this depth on it is clean. */
const CLEAN = 0.002;
/** The mark of a clean paw. A foot under this radius leaves none, and it never builds up. */
const GRUBBY = { colour: '#8c7a66', strength: 0.09, leastRadius: 3.5 };
/** A skid smears this much of a print for each cell, and its claws dent this deep. */
const SMEARS = 0.08;
const SCRATCH = 0.3;
/** Cells of radius. */
const CLAW_TIP = 0.8;

/** What feet do to the paper. */
export class Treading {
  private readonly sole = new Sole();
  private readonly lifted = createLoad();
  private readonly parcel = createLoad();
  private readonly tip = new CellIterator();
  private readonly under = new CellList();
  private readonly contact = createContact({ maker: 'foot', firmness: 0.3 });

  constructor(
    private readonly context: Context,
    private readonly paper: Paper,
  ) {}

  step(feet: Feet, foot: number, fall: Footfall): void {
    const { paper, lifted, parcel, under } = this;
    const at = foot * LOAD_SIZE;
    const { cells, covers, count, total } = this.sole.measure(feet.shape, feet.radius, fall);
    if (count > 0) {
      // It lifts first, or it would take back part of its own print.
      const depth = volumeOf(feet.loads, at) / total;
      // What a foot pushes aside it cannot also lift.
      const room = LIFTS * Math.max(0, 1 - depth / HOLDS) * (1 - 0.7 * (feet.plough ?? 0));
      under.clear();
      for (let i = 0; i < count; i++) under.add(cells[i], room * covers[i]);
      paper.takeAll(under, lifted, REACH);
      transfer(feet.loads, parcel, feet.spends, at);
      this.print(parcel);
      if (depth < CLEAN && feet.radius >= GRUBBY.leastRadius) this.smudge();
      transfer(lifted, feet.loads, 1, 0, at);
      paper.discard(lifted, 'overflow');
    }
    this.press(feet, fall, 0, 0);
  }

  skid(feet: Feet, foot: number, fall: Footfall, dx: number, dy: number): void {
    const { x, y, angle } = fall;
    const { radius } = feet;
    const { tip } = this;
    const slid = hypot(dx, dy);
    const [c, s] = [radius * cos(angle), radius * sin(angle)];
    for (let back = 0; back < slid; back += 0.7) {
      const atX = x - (dx * back) / slid;
      const atY = y - (dy * back) / slid;
      if (!isOnPage(atX, atY)) continue;
      this.paper.print(
        atX,
        atY,
        0.6 * radius,
        feet.loads,
        0.7 * SMEARS * feet.spends,
        foot * LOAD_SIZE,
      );
      for (const claw of CLAWS) {
        const clawX = atX + claw.x * c - claw.y * s;
        const clawY = atY + claw.x * s + claw.y * c;
        // One cell at a time would draw a staircase.
        for (tip.disc(clawX, clawY, CLAW_TIP); tip.next(); )
          this.paper.dent(tip.cell, SCRATCH * tip.weight);
      }
    }
    this.press(feet, fall, dx, dy);
  }

  private print(parcel: Load): void {
    const { cells, covers, count, total } = this.sole;
    const { under } = this;
    under.clear();
    for (let i = 0, left = total; i < count; left -= covers[i++])
      under.add(cells[i], i === count - 1 ? 1 : covers[i] / left);
    this.paper.giveAll(under, parcel);
  }

  private smudge(): void {
    const { paper, parcel } = this;
    const { cells, covers, count } = this.sole;
    for (let i = 0; i < count; i++) {
      const cell = cells[i];
      if (paper.rubbedAt(cell) > 0.02 || paper.soakedAt(cell) + paper.waterAt(cell) > 0) continue;
      paper.makeColour(parcel, 'grubby-feet', GRUBBY.colour, GRUBBY.strength * covers[i]);
      paper.give(cell, parcel, 1);
    }
  }

  /** A foot of long toes presses with each, so that paint rises in ridges between them. */
  private press(feet: Feet, fall: Footfall, dx: number, dy: number): void {
    const { contact } = this;
    const { radius, shape } = feet;
    contact.pressure = feet.pressure;
    contact.mass = feet.mass;
    contact.plough = feet.plough ?? 0;
    contact.sharpness = fall.claws ? 0.6 : 0;
    contact.sweptX = dx;
    contact.sweptY = dy;
    contact.slip = dx !== 0 || dy !== 0 ? 1 : 0;
    contact.height = 2 * radius;
    contact.owner = fall.owner;
    const c = radius * cos(fall.angle);
    const s = radius * sin(fall.angle);
    for (let i = 0; i < shape.length; i++) {
      const { x, y, to } = shape[i];
      const ahead = to ? (x + to[0]) / 2 : 0;
      const aside = to ? (y + to[1]) / 2 : 0;
      contact.x = fall.x + ahead * c - aside * s;
      contact.y = fall.y + ahead * s + aside * c;
      contact.radius = to ? Math.max(1, radius * shape[i].radius) : radius;
      contact.halfLength = to ? (radius * hypot(to[0] - x, to[1] - y)) / 2 : 0;
      contact.angle = fall.angle + (to ? atan2(to[1] - y, to[0] - x) : 0);
      this.context.press(contact);
      if (!to) return;
    }
  }
}
