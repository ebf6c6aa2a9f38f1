import type { Context, Layer } from '@splodge/kernel';

type Placed = Readonly<Record<'owner' | 'x' | 'y' | 'z' | 'angle', number>>;

/**
 * Lets a rule sleep until what it reads has changed. It is not state, and reports a change after
 * every restore, so use it only to skip work that would have changed nothing.
 */
export class ChangeWatch {
  private readonly seen: number[] = [];
  private count = 0;
  private isChanged = true;

  constructor(
    context: Context,
    private readonly layers: readonly Layer[],
  ) {
    context.on(context.hooks.restored, () => {
      this.isChanged = true;
    });
  }

  /** Whether a layer was written to, or one of these things came, went or moved, since the last call. */
  hasChanged(things: readonly Placed[]): boolean {
    this.count = 0;
    this.see(things.length);
    for (const layer of this.layers) this.see(layer.revision);
    for (const { owner, x, y, z, angle } of things) this.see(owner).see(x).see(y).see(z).see(angle);
    const { isChanged } = this;
    this.isChanged = false;
    return isChanged;
  }

  private see(value: number): this {
    if (this.seen[this.count] !== value) this.isChanged = true;
    this.seen[this.count++] = value;
    return this;
  }
}
