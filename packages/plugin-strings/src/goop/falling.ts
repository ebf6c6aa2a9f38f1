import { clamp, lerp, sin } from '@splodge/math';
import { createLoad, type Paper, transfer, volumeOf } from '@splodge/plugin-paper';
import type { StringsEvent } from '../events';
import type { StringsContext } from '../state';
import { lengthOf, type Strand } from './strand';

/** Cells. A shorter string sinks back without a snap. */
const SHORTEST_SNAP = 6;
/** A thread is laid in dabs of this radius, so far apart. It is no finer, or the cells would show. */
const THREAD_RADIUS = 0.9;
const DAB_SPACING = 0.6;
/** Cells². A thread that was jerked thinner than this shrinks back, so that it can be seen. */
const FINEST_THREAD = 0.75;
/** A slack thread wanders this many cells to each side, at so many radians for each cell of its length. */
const WANDER = 3;
const WAVINESS = 0.16;
/** How far it whips aside as it falls, as a share of its length. So it lands clear of the foot's own smear. */
const WHIP = 0.3;
const LOUDNESS = 0.05;

/** How a goop string ends: all that it drew goes back to the page, as a thread and a blob. */
export class Falling {
  private readonly thread = createLoad();

  constructor(
    private readonly context: StringsContext,
    private readonly paper: Paper,
  ) {}

  /** `at` is its place in the pool. The last in use takes that place. */
  snap(at: number): void {
    const { context, paper, thread } = this;
    const { pool } = context.state;
    const strand = pool.strands[at];
    pool.strands[at] = pool.strands[--pool.count];
    pool.strands[pool.count] = strand;

    const length = lengthOf(strand);
    const tipX = strand.footX + strand.tieX;
    const tipY = strand.footY + strand.tieY;
    const share = context.dice.between(0.6, 0.92);
    transfer(strand.load, thread, share);
    this.lay(strand, Math.min(share, volumeOf(thread) / (FINEST_THREAD * (length + 1))));
    // A round drop, about a cell and a half high.
    paper.print(tipX, tipY, Math.max(1, Math.sqrt(volumeOf(strand.load) / 4)), strand.load, 1);

    if (length < SHORTEST_SNAP) return;
    const pitch = clamp(1.5 - length / 180, 0.6, 1.5);
    context.sound('goop-snap', tipX, tipY, LOUDNESS, strand.owner, pitch);
    context.emit<StringsEvent>('snapped', context.newName('goop-string'), 'goop-string');
  }

  /** Lays the thread over a share of the way from the anchor to the tip, tapering as it goes. */
  private lay(strand: Strand, share: number): void {
    const runX = share * (strand.footX + strand.tieX - strand.x);
    const runY = share * (strand.footY + strand.tieY - strand.y);
    const length = share * lengthOf(strand);
    const dabs = Math.max(1, Math.ceil(length / DAB_SPACING));
    // The dabs' weights fall evenly from 1.3 to 0.7, so they add up to their number.
    for (let dab = 0, left = dabs; dab < dabs; dab++) {
      const along = (dab + 0.5) / dabs;
      const weight = lerp(1.3, 0.7, along);
      const wave = sin(WAVINESS * along * length * (1 + 0.4 * strand.sway) + 9 * strand.sway);
      const aside = (WANDER * along * wave) / (length + 10) + WHIP * strand.sway * along * along;
      const x = strand.x + along * runX - aside * runY;
      const y = strand.y + along * runY + aside * runX;
      this.paper.print(x, y, THREAD_RADIUS, this.thread, dab === dabs - 1 ? 1 : weight / left);
      left -= weight;
    }
  }
}
