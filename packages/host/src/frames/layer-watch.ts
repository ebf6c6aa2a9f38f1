import type { Layer } from '@splodge/kernel';
import type { LayerCopy } from '@splodge/view';

/** Copies some layers for an overlay: all of them at first, and then each when it changes. */
export class LayerWatch {
  private since = -1;

  constructor(private readonly layers: readonly Layer[]) {}

  take(mark: number): LayerCopy[] | undefined {
    let copies: LayerCopy[] | undefined;
    for (const { id, cell, data, newest } of this.layers) {
      if (newest <= this.since) continue;
      copies ??= [];
      copies.push({ id, cell, values: new Float32Array(data) });
    }
    this.since = mark;
    return copies;
  }
}
