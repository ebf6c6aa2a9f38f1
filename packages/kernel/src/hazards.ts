import { Outline } from '@splodge/math';

/** Something that no animal may be seen under: a flame, a tool, or a thing on the move. */
export class Hazard {
  /** Its whole picture. */
  readonly outline: Outline = new Outline();
  /** Cells/s. Animals get out of its path sideways. */
  vx = 0;
  vy = 0;
  /** Cells up to its top. Left alone it has none, as for what is drawn over everything. */
  top: number = Number.POSITIVE_INFINITY;
  /** Cells round its picture that animals keep out of. */
  berth = 5;
  /** Animals make way as it comes, but one that is touching it need not move. */
  isGentle = false;
  /** A listener may only ask whether this is itself. 0 is nobody. */
  owner = 0;
  /** For messages. No rule reads it. */
  maker = '';
}

/** The hazards of one moment. */
export class Hazards {
  readonly all: Hazard[] = [];

  /** Returns a still one with an empty outline, for you to fill in. */
  add(maker: string, owner = 0): Hazard {
    const hazard = new Hazard();
    hazard.maker = maker;
    hazard.owner = owner;
    this.all.push(hazard);
    return hazard;
  }
}
