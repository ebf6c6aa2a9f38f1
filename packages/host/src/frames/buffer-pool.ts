/** Bytes. Smaller buffers are cheap to make, and larger ones are rarely needed. */
const POOLED = { least: 1 << 15, most: 1 << 21 };
/** Of each size. */
const MOST_KEPT = 4;

/** Buffers for patches. A new one costs as much again as filling it does, since the system must map and clear it. */
export class BufferPool {
  private readonly bySize = new Map<number, ArrayBuffer[]>();

  /** It starts a buffer that may be longer, and may hold anything. */
  take(length: number): Uint8Array {
    if (length < POOLED.least || length > POOLED.most) return new Uint8Array(length);
    const size = 1 << (32 - Math.clz32(length - 1));
    const kept = this.bySize.get(size) ?? [];
    this.bySize.set(size, kept);
    return new Uint8Array(kept.pop() ?? new ArrayBuffer(size), 0, length);
  }

  giveBack(buffer: ArrayBuffer): void {
    const kept = this.bySize.get(buffer.byteLength);
    if (kept && kept.length < MOST_KEPT) kept.push(buffer);
  }
}
