import type { DrawList, Figure, Pose, World } from '@splodge/kernel';
import { type Frame, findListChanges } from '@splodge/view';

function areSame(list: Float32Array, other: Float32Array): boolean {
  if (list.length !== other.length) return false;
  for (let at = 0; at < list.length; at++) if (!Object.is(list[at], other[at])) return false;
  return true;
}

/** Writes the draw list as `Frame.list`, and notices whether it differs from the last one. */
export class FlatList implements DrawList {
  /** Frames share this until there is a new figure, so it is replaced and never changed. */
  figures: string[] = [];
  private readonly places = new Map<string, number>();
  private numbers = new Float32Array(1024);
  private previous = new Float32Array(1024);
  private length = 0;
  /** The list before the last `refill`. */
  private before: Float32Array = new Float32Array(0);

  /** It is good until the next `refill`. */
  get all(): Float32Array {
    return this.numbers.subarray(0, this.length);
  }

  /** Returns whether anything is different. */
  refill(world: World): boolean {
    this.before = this.all;
    [this.numbers, this.previous] = [this.previous, this.numbers];
    this.length = 0;
    world.hooks.show.call(this);
    return !areSame(this.all, this.before);
  }

  add<F extends string>(figure: Figure<F>, pose: Pose<F>, extra?: ArrayLike<number>): void {
    const { id, fields } = figure;
    const count = fields.length + (extra?.length ?? 0);
    let at = this.length;
    this.length += 2 + count;
    if (this.length > this.numbers.length) {
      const larger = new Float32Array(2 * this.length);
      larger.set(this.numbers);
      this.numbers = larger;
    }
    const { numbers } = this;
    numbers[at++] = this.places.get(id) ?? this.enrol(id);
    numbers[at++] = count;
    for (let i = 0; i < fields.length; i++) numbers[at++] = pose[fields[i]];
    if (extra) numbers.set(extra, at);
  }

  /** What the last `refill` changed. */
  changes(): Pick<Frame, 'list' | 'kept'> {
    return findListChanges(this.before, this.all);
  }

  /** Makes the next list all new. */
  forget(): void {
    this.length = 0;
  }

  private enrol(id: string): number {
    this.places.set(id, this.figures.length);
    this.figures = [...this.figures, id];
    return this.figures.length - 1;
  }
}
