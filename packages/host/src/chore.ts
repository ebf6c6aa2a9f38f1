/** Long work that pauses after each slice, so that steps can run between them. */
export type Chore<Result> = Generator<void, Result, void>;

export function finish<Result>(chore: Chore<Result>): Result {
  for (;;) {
    const { done, value } = chore.next();
    if (done) return value;
  }
}
