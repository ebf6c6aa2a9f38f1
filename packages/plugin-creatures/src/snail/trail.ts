import { cos, sin, TAU } from '@splodge/math';
import type { Paper } from '@splodge/plugin-paper';
import type { Soles } from '../public';
import type { Snail } from './mind';
import { SLIME, TRAIL_DEPTH } from './numbers';

/** Cells between one dab of trail and the next, and the radius of a dab. */
const SPACING = 1;
const RADIUS = 3.6;
/** Cells by which a dab swells and shrinks. */
const BEADS = 0.6;
/** Cells deep, so that the dabs which overlap on its middle line add up to the trail's depth. */
const DAB = (TRAIL_DEPTH * SPACING) / (2 * RADIUS);
/** Cells ahead of its middle at which its foot takes up and lets go of paint, and behind it at which the trail starts. */
const SOLE = 3;
const TAIL = 5;

/** What a snail leaves behind it. */
export class Trail {
  private readonly fall = { x: 0, y: 0, angle: 0, owner: 0 };
  private readonly at: [number, number] = [0, 0];
  private readonly dab = { material: SLIME.id, from: this.at, radius: RADIUS, depth: DAB };

  constructor(
    private readonly paper: Paper | undefined,
    private readonly soles: Soles,
  ) {
    paper?.materials.add(SLIME);
  }

  /** It has crawled so many cells further. */
  extend(snail: Snail, cells: number): void {
    const { at, fall } = this;
    const { x, y, angle, mind } = snail;
    mind.unlaid += cells;
    if (mind.unlaid < SPACING) return;
    mind.unlaid -= SPACING;
    fall.x = x + SOLE * cos(angle);
    fall.y = y + SOLE * sin(angle);
    fall.owner = snail.owner;
    this.soles.tread(snail, 0, fall);

    at[0] = x - TAIL * cos(angle);
    at[1] = y - TAIL * sin(angle);
    // It comes in beads, one for each wave of its foot, and each catches the light.
    this.dab.radius = RADIUS + BEADS * sin(TAU * mind.waves);
    this.paper?.spread(this.dab, 'snail');
  }
}
