import type { Disc, HeatHooks, MayMatter } from './api';

/** The discs in which nothing may burn. They are asked for afresh before each use, so they are not state. */
export class Shelters {
  /** x, y and radius for each. The array only grows. */
  private readonly discs: number[] = [];
  private length = 0;

  constructor(private readonly hook: HeatHooks['shelter']) {}

  private readonly add: Disc = (x, y, radius) => {
    this.discs[this.length++] = x;
    this.discs[this.length++] = y;
    this.discs[this.length++] = radius;
  };

  ask(mayMatter: MayMatter): this {
    this.length = 0;
    this.hook.call(this.add, mayMatter);
    return this;
  }

  /** Only for those that may reach into one disc. */
  askAt(x: number, y: number, radius: number): this {
    return this.ask(
      (atX, atY, reach) => Math.max(Math.abs(atX - x), Math.abs(atY - y)) <= reach + radius,
    );
  }

  covers(x: number, y: number): boolean {
    const { discs } = this;
    for (let at = 0; at < this.length; at += 3) {
      const dx = x - discs[at];
      const dy = y - discs[at + 1];
      if (dx * dx + dy * dy < discs[at + 2] * discs[at + 2]) return true;
    }
    return false;
  }

  /** Cells from a point to the nearest, up to `most`. It is 0 inside one. */
  gapFrom(x: number, y: number, most: number): number {
    const { discs } = this;
    let gap = most;
    for (let at = 0; at < this.length; at += 3) {
      const dx = x - discs[at];
      const dy = y - discs[at + 1];
      const within = gap + discs[at + 2];
      if (dx * dx + dy * dy < within * within)
        gap = Math.max(0, Math.sqrt(dx * dx + dy * dy) - discs[at + 2]);
    }
    return gap;
  }

  forEach(visit: Disc): void {
    const { discs } = this;
    for (let at = 0; at < this.length; at += 3) visit(discs[at], discs[at + 1], discs[at + 2]);
  }
}
