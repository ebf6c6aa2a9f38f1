import type { Snapshot } from '@splodge/kernel';
import { applyChanges, type Changes, changesBetween } from './changes';
import { pack, unpack } from './pack';
import { weigh, weighData } from './weigh';

export interface PileLimits {
  readonly depth: number;
  readonly bytes: number;
}

/** How a snapshot differs from the next newer one, packed from `length` bytes. */
interface Packed {
  readonly changes: Changes;
  readonly length: number;
}

/** With the bytes that it holds and the next newer one does not. Only neighbours ever share a tile. */
interface Weighed<T> {
  readonly value: T;
  bytes: number;
}

/** A stack of snapshots within limits. When it is too heavy the oldest are packed, and then dropped. */
export class Pile {
  /** Both are oldest first. The newest of all is never packed. */
  private readonly packed: Weighed<Packed>[] = [];
  private readonly plain: Weighed<Snapshot>[] = [];

  constructor(private readonly limits: PileLimits) {}

  get depth(): number {
    return this.packed.length + this.plain.length;
  }

  get bytes(): number {
    return [...this.packed, ...this.plain].reduce((sum, { bytes }) => sum + bytes, 0);
  }

  push(snapshot: Snapshot): void {
    const { packed, plain, limits } = this;
    const below = plain.at(-1);
    if (below) below.bytes = weigh(below.value, snapshot);
    plain.push({ value: snapshot, bytes: weigh(snapshot) });
    if (this.depth > limits.depth) (packed.length > 0 ? packed : plain).shift();
    this.packTo(limits.bytes);
    this.dropTo(limits.bytes);
  }

  /** Packs the oldest until it weighs no more than this, or all but the newest are packed. */
  packTo(bytes: number): void {
    while (this.plain.length > 1 && this.bytes > bytes) this.packOldest();
  }

  /** Drops the oldest of those that are packed until it weighs no more than this. */
  dropTo(bytes: number): void {
    while (this.packed.length > 0 && this.bytes > bytes) this.packed.shift();
  }

  pop(): Snapshot | undefined {
    const top = this.plain.pop()?.value;
    let below = this.plain.pop()?.value;
    const next = below ? undefined : this.packed.pop()?.value;
    if (next) {
      const bytes = unpack(next.changes.bytes, next.length);
      below = applyChanges(top, { ...next.changes, bytes });
    }
    if (below) this.plain.push({ value: below, bytes: weigh(below) });
    return top;
  }

  clear(): void {
    this.packed.length = this.plain.length = 0;
  }

  private packOldest(): void {
    const [oldest] = this.plain.splice(0, 1);
    const { parts, bytes } = changesBetween(this.plain[0].value, oldest.value);
    const value = { changes: { parts, bytes: pack(bytes) }, length: bytes.length };
    this.packed.push({ value, bytes: weighData(value) });
  }
}
