import { type Contact, cellAt } from '@splodge/kernel';
import { cos, hypot, sin, TAU } from '@splodge/math';
import { type Paper, SLOT, volumeOf } from '@splodge/plugin-paper';
import type { StringsContext } from '../state';
import type { Falling } from './falling';
import { catchChance, feed, firstCatch, mostOnFoot, thinnest } from './rules';
import { Source } from './source';
import { lengthOf, MOST_STRANDS, type Strand } from './strand';

/** A foot higher than this, in cells, is not pressed into anything. */
const TOUCHING = 1;
/** Cells beyond a foot's outline at which the goop that it heaps up still clings to it. */
const CLINGS_WITHIN = 3;
/** A string is tied this far out on the foot, as a share of its radius. */
const TIE = 0.75;
/** It is fed only while it is under this many times as thick as it snaps at. */
const THIN = 4;
/** Cells³ that it draws from the page at a time, which is enough for ten cells of pull or more. */
const GULP = 4;
/** This bounds the work for one very fast press. */
const MOST_TRIES = 40;

/** What a press does to goop strings: it pulls those that are tied to it, and catches more. */
export class Pulling {
  private readonly source: Source;

  constructor(
    private readonly context: StringsContext,
    private readonly paper: Paper,
    private readonly falling: Falling,
  ) {
    this.source = new Source(paper);
  }

  read(foot: Contact): void {
    if (foot.owner === 0 || foot.pressure === 0 || foot.takes !== 'nothing') return;
    const { pool } = this.context.state;
    let held = 0;
    for (let at = pool.count - 1; at >= 0; at--) {
      const strand = pool.strands[at];
      if (!isTiedTo(strand, foot)) continue;
      if (this.pull(strand, foot)) held++;
      else this.falling.snap(at);
    }
    if (foot.z <= TOUCHING) this.catchMore(foot, mostOnFoot(foot.radius) - held);
  }

  /** Returns whether it holds. */
  private pull(strand: Strand, foot: Contact): boolean {
    const before = lengthOf(strand);
    strand.footX = foot.x;
    strand.footY = foot.y;
    strand.pressedAt = this.context.clock.step;
    const length = lengthOf(strand);
    if (length <= before) return true;

    const { load } = strand;
    const { tack = 0 } = this.paper.materials.at(load[SLOT.goopMaterial]);
    const least = thinnest(tack) * length;
    strand.owed ??= 0;
    if (volumeOf(load) + strand.owed < THIN * least)
      strand.owed += feed(strand.stringiness) * (length - before);
    if (strand.owed >= GULP) {
      this.source.draw(strand.x, strand.y, strand.owed, load);
      strand.owed = 0;
    }
    return volumeOf(load) + strand.owed >= least;
  }

  /** One try for each cell that it has slid, so a stroke catches as many at any speed. */
  private catchMore(foot: Contact, room: number): void {
    const { dice, state } = this.context;
    const slid = Math.min(MOST_TRIES, hypot(foot.sweptX, foot.sweptY));
    for (let left = slid, free = room; left > 0 && free > 0; left--) {
      if (state.pool.count === MOST_STRANDS) return;
      const angle = dice.between(0, TAU);
      const outX = cos(angle);
      const outY = sin(angle);
      // What lies ahead is run over, not pulled.
      if (outX * foot.sweptX + outY * foot.sweptY > 0.3 * slid) continue;
      const along = foot.halfLength * dice.between(-1, 1);
      const spineX = along * cos(foot.angle);
      const spineY = along * sin(foot.angle);
      const back = dice.roll();
      const reach = foot.radius + CLINGS_WITHIN * dice.between(-0.5, 1);
      const x = foot.x - back * foot.sweptX + spineX + reach * outX;
      const y = foot.y - back * foot.sweptY + spineY + reach * outY;
      const most = this.source.stringinessAt(x, y, 0);
      if (most === 0) continue;
      // The dust on the foot is slow to find, and can only spoil a catch.
      const depth = this.paper.softGoopAt(cellAt(x, y));
      const needed = dice.roll() / Math.min(1, left);
      if (needed >= catchChance(most, depth)) continue;
      const stringiness = this.source.stringinessAt(x, y, this.source.dustOn(foot));
      if (needed >= catchChance(stringiness, depth)) continue;

      const tie = TIE * foot.radius * dice.between(0.3, 1);
      const strand = this.tie(foot, spineX + tie * outX, spineY + tie * outY);
      strand.x = x;
      strand.y = y;
      strand.stringiness = stringiness;
      this.source.draw(x, y, firstCatch(stringiness) * dice.between(0.6, 1.4), strand.load);
      free--;
    }
  }

  private tie(foot: Contact, tieX: number, tieY: number): Strand {
    const { clock, dice, state } = this.context;
    const strand = state.pool.strands[state.pool.count++];
    strand.owner = foot.owner;
    strand.footX = foot.x;
    strand.footY = foot.y;
    strand.footRadius = foot.radius;
    strand.pressedAt = clock.step;
    strand.owed = 0;
    strand.tieX = tieX;
    strand.tieY = tieY;
    strand.sway = dice.between(-1, 1);
    return strand;
  }
}

/** One owner may have many feet. A string's own is the one that set out from where it last was. */
function isTiedTo(strand: Strand, foot: Contact): boolean {
  if (strand.owner !== foot.owner) return false;
  const gap = hypot(foot.x - foot.sweptX - strand.footX, foot.y - foot.sweptY - strand.footY);
  return gap <= Math.min(foot.radius, strand.footRadius) + 1;
}
