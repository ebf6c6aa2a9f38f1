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
