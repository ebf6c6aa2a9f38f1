import { DT, GRAVITY, isOnPage, reachesPage } from '@splodge/kernel';
import { clamp, hypot, pow } from '@splodge/math';
import type { Drop } from '../api';
import type { Internals } from '../internals';
import { FLIGHT_SIZE, MOST_DROPS } from '../state';
import { createLoad, isEmpty, LOAD_SIZE, type Load, SLOT, transfer, volumeOf } from './load';

/** How deep a drop lies when it has landed, in cells: goop stays a blob, and the rest spreads thin. */
const BLOB_DEPTH = 0.9;
const SPLAT_DEPTH = 0.4;
/** A slanting drop leaves a tail this long for each cell/s of its speed across the page. */
const TAIL_SECONDS = 0.016;
/** The share of a drop that goes into its tail. */
const TAIL_SHARE = 0.18;

/** The radius of a ball of this volume. */
export function dropRadius(volume: number): number {
  return pow((3 * volume) / (4 * Math.PI), 1 / 3);
}

/** Drops in flight. When there are too many, a new one lands at once where it was thrown. */
export class Drops {
  private readonly drop: Drop = {
    x: 0,
    y: 0,
    z: 0,
    vx: 0,
    vy: 0,
    vz: 0,
    owner: 0,
    load: createLoad(),
  };
  private readonly spare = createLoad();
  /** Each drop's part of the state's loads, which a restore replaces. */
  private views: Load[] = [];
  private viewed: Load | undefined;

  constructor(private readonly internals: Internals) {}

  throw(flight: Omit<Drop, 'load'>, load: Load, share: number, at = 0): void {
    if (share <= 0 || isEmpty(load, at)) return;
    const { drops } = this.internals.context.state;
    if (drops.count === MOST_DROPS) {
      transfer(load, this.spare, share, at);
      this.land(flight, this.spare);
      return;
    }
    transfer(load, drops.loads, share, at, drops.count * LOAD_SIZE);
    this.store(drops.count++, flight);
  }

  step(): void {
    const { context, hooks } = this.internals;
    const { drops } = context.state;
    // Backwards, so that a drop which is moved into a gap, or thrown just now, does not fly twice.
    for (let index = drops.count - 1; index >= 0; index--) {
      const drop = this.fetch(index);
      drop.x += drop.vx * DT;
      drop.y += drop.vy * DT;
      drop.z += (drop.vz - 0.5 * GRAVITY * DT) * DT;
      drop.vz -= GRAVITY * DT;
      const isCaught = hooks.catchDrop.call(drop);
      if (!isCaught && drop.z > 0) {
        this.store(index, drop);
        continue;
      }
      // Whatever a catcher left falls on the paper.
      if (!isEmpty(drop.load)) this.land(drop, drop.load);
      this.remove(index);
    }
  }

  /** The drop at this place. The record is reused. */
  fetch(index: number): Drop {
    const { flights, loads } = this.internals.context.state.drops;
    const { drop } = this;
    const at = index * FLIGHT_SIZE;
    drop.x = flights[at];
    drop.y = flights[at + 1];
    drop.z = flights[at + 2];
    drop.vx = flights[at + 3];
    drop.vy = flights[at + 4];
    drop.vz = flights[at + 5];
    drop.owner = flights[at + 6] | 0;
    if (loads !== this.viewed)
      this.views = Array.from({ length: MOST_DROPS }, (_, n) =>
        loads.subarray(n * LOAD_SIZE, (n + 1) * LOAD_SIZE),
      );
    this.viewed = loads;
    drop.load = this.views[index];
    return drop;
  }

  private store(index: number, flight: Omit<Drop, 'load'>): void {
    const { flights } = this.internals.context.state.drops;
    const at = index * FLIGHT_SIZE;
    flights[at] = flight.x;
    flights[at + 1] = flight.y;
    flights[at + 2] = flight.z;
    flights[at + 3] = flight.vx;
    flights[at + 4] = flight.vy;
    flights[at + 5] = flight.vz;
    flights[at + 6] = flight.owner;
  }

  private remove(index: number): void {
    const { drops } = this.internals.context.state;
    const last = --drops.count;
    drops.flights.copyWithin(index * FLIGHT_SIZE, last * FLIGHT_SIZE, (last + 1) * FLIGHT_SIZE);
    drops.loads.copyWithin(index * LOAD_SIZE, last * LOAD_SIZE, (last + 1) * LOAD_SIZE);
    drops.loads.fill(0, last * LOAD_SIZE, (last + 1) * LOAD_SIZE);
  }

  private land({ x, y, vx, vy, owner }: Omit<Drop, 'load'>, load: Load): void {
    const { context, discs, doors } = this.internals;
    const volume = volumeOf(load);
    const isBlob = load[SLOT.goop] > load[SLOT.water];
    const radius = Math.sqrt(volume / (Math.PI * (isBlob ? BLOB_DEPTH : SPLAT_DEPTH)));
    if (!reachesPage(x, y, radius)) {
      doors.discard(load, 'edge');
      return;
    }
    const speed = hypot(vx, vy);
    const tail = Math.min(speed * TAIL_SECONDS, 2 * radius);
    if (tail > 1) {
      const reach = (0.6 * radius + tail) / speed;
      discs.print(x + vx * reach, y + vy * reach, 0.45 * radius, load, TAIL_SHARE);
    }
    const isSilent = load[SLOT.water] + load[SLOT.goop] + load[SLOT.film] === 0 || volume < 1;
    discs.print(x, y, radius, load, 1);
    if (!isSilent && isOnPage(x, y)) {
      const pitch = clamp(2.2 / Math.sqrt(radius + 1), 0.6, 1.8);
      context.sound(isBlob ? 'plop' : 'plip', x, y, Math.min(0.15, 0.03 * radius), owner, pitch);
    }
  }
}
