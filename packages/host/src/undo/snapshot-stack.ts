import { finish, type SlicedTask } from '../loop/sliced-task';
import type { PageSnapshot } from '../page/snapshot';
import { type Packed, packAgainst, unpackAgainst } from './packed';
import { weigh } from './weigh';

/** `bytes` leaves out what the next newer snapshot holds too. Only neighbours ever share a tile. */
interface Weighed<T> {
  readonly value: T;
  bytes: number;
}

const addWeight = (sum: number, { bytes }: Weighed<unknown>): number => sum + bytes;

/** A stack of snapshots, of which the oldest can be packed or dropped to make it lighter. */
export class SnapshotStack {
  /** Both are oldest first. The newest of all is never packed. */
  private readonly packed: Weighed<Packed>[] = [];
  private readonly plain: Weighed<PageSnapshot>[] = [];
  /** The packing of the oldest plain snapshot, if that has begun. */
  private packing: SlicedTask<Packed> | undefined;

  constructor(private readonly deepest: number) {}

  get depth(): number {
    return this.packed.length + this.plain.length;
  }

  get bytes(): number {
    return this.packed.reduce(addWeight, this.plain.reduce(addWeight, 0));
  }

  /** Whether there is nothing left to pack. */
  get isPacked(): boolean {
    return this.plain.length < 2;
  }

  push(snapshot: PageSnapshot): void {
    const { packed, plain, deepest } = this;
    const below = plain.at(-1);
    if (below) below.bytes = weigh(below.value, snapshot);
    plain.push({ value: snapshot, bytes: weigh(snapshot) });
    if (this.depth > deepest && !packed.shift()) {
      plain.shift();
      this.packing = undefined;
    }
  }

  /** Packs the oldest until it weighs no more than this, or all but the newest are packed. */
  packTo(bytes: number): void {
    while (!this.isPacked && this.bytes > bytes) this.keep(finish(this.packOldest()));
  }

  /** Does one slice of what `packTo` would. */
  packTowards(bytes: number): void {
    if (this.isPacked || this.bytes <= bytes) return;
    const { done, value } = this.packOldest().next();
    if (done) this.keep(value);
  }

  /** Drops the oldest of those that are packed until it weighs no more than this. */
  dropTo(bytes: number): void {
    while (this.packed.length > 0 && this.bytes > bytes) this.packed.shift();
  }

  pop(): PageSnapshot | undefined {
    this.packing = undefined;
    const top = this.plain.pop()?.value;
    let below = this.plain.pop()?.value;
    const next = below ? undefined : this.packed.pop()?.value;
    if (top && next) below = unpackAgainst(top, next);
    if (below) this.plain.push({ value: below, bytes: weigh(below) });
    return top;
  }

  clear(): void {
    this.packed.length = this.plain.length = 0;
    this.packing = undefined;
  }

  private packOldest(): SlicedTask<Packed> {
    this.packing ??= packAgainst(this.plain[1].value, this.plain[0].value);
    return this.packing;
  }

  private keep(value: Packed): void {
    this.packing = undefined;
    this.plain.shift();
    this.packed.push({ value, bytes: value.bytes });
  }
}
