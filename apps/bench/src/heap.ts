import { getHeapStatistics } from 'node:v8';
import { Samples } from './timing';

/** Megabytes that are still reachable, in the heap and in buffers. */
export async function liveMegabytes(): Promise<number> {
  if (!globalThis.gc) throw new Error('memory can be measured only under node --expose-gc');
  // Buffers are let go a moment after the collection that finds them dead.
  for (let pass = 0; pass < 3; pass++) {
    globalThis.gc();
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  const { heapUsed, external } = process.memoryUsage();
  return (heapUsed + external) / 1e6;
}

function growthIn(work: () => void): number {
  const before = getHeapStatistics().used_heap_size;
  work();
  return getHeapStatistics().used_heap_size - before;
}

/** Reads how many bytes some work allocates. */
export class GarbageMeter {
  private readonly readings = new Samples();
  private readonly blanks = new Samples();

  measure(work: () => void): void {
    const growth = growthIn(work);
    // The heap shrinks only if a collection came in between, and that hides the answer.
    if (growth >= 0) this.readings.values.push(growth);
    this.blanks.values.push(growthIn(() => {}));
  }

  get median(): number {
    return Math.max(0, this.readings.median - this.blanks.median);
  }
}
