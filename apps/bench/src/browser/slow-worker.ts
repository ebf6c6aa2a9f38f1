/** What `slowWorker` adds to a worker's global object. */
export interface Slowable {
  slowedBy: number;
}

/**
 * Runs in a worker, before its own script. Each timer and each message then keeps the thread busy for
 * `slowedBy` times as long as its work took. DevTools can slow only the main thread.
 */
export function slowWorker(): void {
  const scope: Slowable = Object.assign(self, { slowedBy: 1 });
  const slowed =
    (work: (input?: unknown) => void) =>
    (input?: unknown): void => {
      const start = performance.now();
      work(input);
      const end = start + scope.slowedBy * (performance.now() - start);
      while (performance.now() < end);
    };
  const [later, listen] = [setTimeout.bind(self), addEventListener.bind(self)];
  Object.assign(self, {
    setTimeout: (work: () => void, delay: number) => later(slowed(work), delay),
    addEventListener: (type: string, listener: () => void) => listen(type, slowed(listener)),
  });
}

/** Runs in a page or a worker. Milliseconds for which a timer's fixed work keeps the thread, at best. */
export async function timeATask(): Promise<number> {
  const times: number[] = [];
  for (let turn = 0; turn < 10; turn++) {
    const spent = await new Promise<number>((resolve) =>
      setTimeout(() => {
        const start = performance.now();
        let sum = 0;
        for (let i = 1; i < 2e6; i++) sum += Math.sqrt(i + sum);
        // This runs when the whole task has ended.
        queueMicrotask(() => resolve(performance.now() - start + 0 * sum));
      }),
    );
    times.push(spent);
  }
  return Math.min(...times);
}
