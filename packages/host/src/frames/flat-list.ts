import type { DrawList, Figure, Pose, World } from '@splodge/kernel';

/** Writes the draw list as `Frame.list`, and notices whether it differs from the last one. */
export class FlatList implements DrawList {
  /** Frames share this until there is a new figure, so it is replaced and never changed. */
  figures: string[] = [];
  private readonly places = new Map<string, number>();
  private numbers = new Float32Array(1024);
  private length = 0;
  private differs = false;

  /** Returns whether anything is different. */
  refill(world: World): boolean {
    const before = this.length;
    this.length = 0;
    this.differs = false;
    world.hooks.show.call(this);
    return this.differs || this.length !== before;
  }

  add<F extends string>(figure: Figure<F>, pose: Pose<F>, extra?: ArrayLike<number>): void {
    const { id, fields } = figure;
    const extras = extra?.length ?? 0;
    if (!this.places.has(id)) {
      this.places.set(id, this.figures.length);
      this.figures = [...this.figures, id];
    }
    this.push(this.places.get(id) as number);
    this.push(fields.length + extras);
    for (let i = 0; i < fields.length; i++) this.push(pose[fields[i]]);
    for (let i = 0; extra && i < extras; i++) this.push(extra[i]);
  }

  copy(): Float32Array {
    return this.numbers.slice(0, this.length);
  }

  private push(value: number): void {
    if (this.length === this.numbers.length) {
      const larger = new Float32Array(this.length * 2);
      larger.set(this.numbers);
      this.numbers = larger;
    }
    if (!Object.is(this.numbers[this.length], Math.fround(value))) this.differs = true;
    this.numbers[this.length++] = value;
  }
}
