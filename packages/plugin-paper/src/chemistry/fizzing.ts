import { type DrawList, DT } from '@splodge/kernel';
import type { Gas } from '../api';
import { beadFigure } from '../figures';
import { BEAD_SIZE, MOST_BEADS, type PaperContext } from '../state';

/** Steps from a bead's rising to its pop. */
const LIFE = 0.6 / DT;
/** A tile's gas shows as one bead for each so many cells³, up to a limit; more makes them bigger. Tuned by eye. */
const GAS_PER_BEAD = 1.5;
const MOST_AT_ONCE = 4;
const SMALLEST = 0.7;
const LARGEST = 3.6;
const STEPS_BETWEEN_SOUNDS = 7;
/** Less gas than this from a tile, in cells³, is silent. At the second it is half as loud as it can be. */
const FAINTEST = 0.5;
const HALF_LOUD = 25;
const LOUDEST = 0.16;

/** How gas is seen and heard as it leaves the sheet: beads that swell and pop, and a hiss. */
export class Fizzing {
  private readonly pose = { x: 0, y: 0, radius: 0, age: 0 };

  constructor(private readonly context: PaperContext) {}

  /** The gas may be that of several `turns`. It shows as those would have. */
  release({ x, y, volume }: Gas, turns: number): void {
    const { clock, dice, state } = this.context;
    const { fizzing } = state;
    const count = Math.min(turns * MOST_AT_ONCE, Math.floor(volume / GAS_PER_BEAD + dice.roll()));
    const radius = Math.min(LARGEST, SMALLEST + 0.3 * Math.sqrt(volume / turns));
    for (let n = 0; n < count; n++) {
      const at = BEAD_SIZE * fizzing.next;
      fizzing.next = (fizzing.next + 1) % MOST_BEADS;
      const strays = n > 0 ? Math.min(MOST_AT_ONCE, n + turns - 1) : 0;
      fizzing.beads[at] = x + strays * dice.between(-1.3, 1.3);
      fizzing.beads[at + 1] = y + strays * dice.between(-1.3, 1.3);
      fizzing.beads[at + 2] = radius * dice.between(0.45, 1);
      fizzing.beads[at + 3] = clock.step + LIFE;
    }
    if (volume < FAINTEST || clock.step < fizzing.quietUntil) return;
    fizzing.quietUntil = clock.step + STEPS_BETWEEN_SOUNDS;
    this.context.sound('fizz', x, y, (LOUDEST * volume) / (volume + HALF_LOUD));
  }

  show(list: DrawList): void {
    const { pose } = this;
    const { beads, next } = this.context.state.fizzing;
    // Newest first, so that the first to have popped ends the search.
    for (let back = 1; back <= MOST_BEADS; back++) {
      const at = BEAD_SIZE * ((next - back + MOST_BEADS) % MOST_BEADS);
      const left = beads[at + 3] - this.context.clock.step;
      if (left <= 0) return;
      pose.x = beads[at];
      pose.y = beads[at + 1];
      pose.radius = beads[at + 2];
      pose.age = 1 - left / LIFE;
      list.add(beadFigure, pose);
    }
  }
}
