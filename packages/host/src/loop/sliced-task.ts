/** Long work that pauses after each slice, so that steps can run between them. */
export type SlicedTask<Result> = Generator<void, Result, void>;

export function finish<Result>(task: SlicedTask<Result>): Result {
  for (;;) {
    const { done, value } = task.next();
    if (done) return value;
  }
}
