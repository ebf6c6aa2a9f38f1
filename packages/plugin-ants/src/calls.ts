import { DT, PAGE_HEIGHT, PAGE_WIDTH } from '@splodge/kernel';
import { atan2, clamp, distance, type Vec2 } from '@splodge/math';
import type { Habitat } from './habitat';
import { type Ant, createMind, isAnt, isLaden, setOff } from './mind';
import { TRIES } from './numbers';
import { settle } from './trip';

/** A call brings this many, scout and all. */
export const FILE = 12;
/** No call brings more than this many onto the page. Those that are there come instead. */
export const MOST_ANTS = 120;
/** Seconds from the scout to the first that follows, and from each to the next. */
const HEAD_START = 1.3;
const GAP = 0.8;
/** Cells. A goal is kept this far inside the page. */
const MARGIN = 6;

/** A spot that ants are still setting out for. */
export interface Call extends Vec2 {
  /** How many have yet to set out, and the seconds until the next does. */
  owed: number;
  wait: number;
  /** Seconds since it was made. */
  age: number;
}

function aim({ mind }: Ant, spot: Readonly<Vec2>, isScout: boolean): void {
  mind.goalX = spot.x;
  mind.goalY = spot.y;
  mind.tries = TRIES;
  if (isLaden(mind)) return;
  mind.isScout = isScout;
  setOff(mind, 'out');
}

/** Sends files of ants in from the nearest edge. */
export class Calls {
  constructor(
    private readonly state: { calls: Call[] },
    private readonly habitat: Habitat,
  ) {}

  get isQuiet(): boolean {
    return this.state.calls.length === 0;
  }

  /** How many more may be sent for. */
  get room(): number {
    const here = this.habitat.creatures.animals.filter(isAnt).length;
    return this.state.calls.reduce((left, { owed }) => left - owed, MOST_ANTS - here);
  }

  call(x: number, y: number): void {
    const { calls } = this.state;
    const spot = {
      x: clamp(x, MARGIN, PAGE_WIDTH - MARGIN),
      y: clamp(y, MARGIN, PAGE_HEIGHT - MARGIN),
    };
    const all = this.habitat.creatures.animals.filter(isAnt);
    const owed = clamp(this.room, 0, FILE);
    calls.push({ ...spot, owed, wait: 0, age: 0 });
    all
      .filter((ant) => !ant.isLeaving)
      .sort((a, b) => distance(a, spot) - distance(b, spot))
      .slice(0, FILE - owed)
      .forEach((ant) => {
        aim(ant, spot, true);
      });
  }

  step(): void {
    const { calls } = this.state;
    for (let at = calls.length - 1; at >= 0; at--) {
      const call = calls[at];
      call.wait -= DT;
      if (call.wait <= 0 && call.owed > 0) this.sendOne(call);
      call.age += DT;
      if (call.owed === 0 && call.age > HEAD_START) calls.splice(at, 1);
    }
  }

  /** Nobody sets out for so many seconds. */
  hold(seconds: number): void {
    for (const call of this.state.calls) call.wait = Math.max(call.wait, seconds);
  }

  private sendOne(call: Call): void {
    const { creatures, dice } = this.habitat;
    const isScout = call.age === 0;
    const nest = createMind(call.x, call.y);
    settle(nest, call);
    const inwards = atan2(call.y - nest.homeY, call.x - nest.homeX);
    aim(creatures.bring('ant', nest.homeX, nest.homeY, inwards) as Ant, call, isScout);
    call.owed--;
    call.wait = isScout ? HEAD_START : GAP * dice.between(0.85, 1.3);
  }
}
