import { BANDS, type Band } from '@splodge/view';
import { SLOTS, VERTEX_WORDS } from './batch-layout';
import type { Square } from './squares';

/** Triangles that are drawn at once: either one shaded square, or any that sample these textures. */
export interface Run {
  /** Where its indices start in its band. They end where the next run's start. */
  start: number;
  square: Square | undefined;
  readonly textures: WebGLTexture[];
  slots: number;
}

/** The triangles of one band, in the order in which they were painted. */
class BandTriangles {
  indices: Uint32Array = new Uint32Array(1024);
  indexCount = 0;
  /** Those beyond `runCount` are kept for reuse. */
  readonly runs: Run[] = [];
  runCount = 0;

  /** The slot of a texture in the last run, which is a new one if need be. */
  slotFor(texture: WebGLTexture): number {
    let run = this.runCount > 0 ? this.runs[this.runCount - 1] : undefined;
    for (let slot = 0; run && slot < run.slots; slot++)
      if (run.textures[slot] === texture) return slot;
    if (!run || run.square || run.slots === SLOTS) run = this.startRun(undefined);
    run.textures[run.slots] = texture;
    return run.slots++;
  }

  /** A square's shader finds the `texture` in the first slot. */
  startRun(square: Square | undefined, texture?: WebGLTexture): Run {
    if (this.runCount === this.runs.length)
      this.runs.push({ start: 0, square, textures: [], slots: 0 });
    const run = this.runs[this.runCount++];
    run.start = this.indexCount;
    run.square = square;
    run.slots = 0;
    if (texture) run.textures[run.slots++] = texture;
    return run;
  }

  /** Makes room for more indices, and returns where they go. */
  reserve(count: number): number {
    const at = this.indexCount;
    this.indexCount += count;
    if (this.indexCount > this.indices.length) {
      const larger = new Uint32Array(2 * this.indexCount);
      larger.set(this.indices);
      this.indices = larger;
    }
    return at;
  }
}

/** A frame's triangles, in arrays that are used again for the next. */
export class Batch {
  /** Two views of the same vertex buffer. */
  floats: Float32Array = new Float32Array(1024 * VERTEX_WORDS);
  words: Int32Array = new Int32Array(this.floats.buffer);
  vertexCount = 0;
  /** From the paper up. */
  readonly bands: readonly BandTriangles[] = BANDS.map(() => new BandTriangles());
  private readonly byBand = new Map(BANDS.map((band, at) => [band, this.bands[at]]));

  trianglesOf(band: Band): BandTriangles {
    const triangles = this.byBand.get(band);
    if (!triangles) throw new Error(`there is no band '${band}': it must be ${BANDS.join(', ')}`);
    return triangles;
  }

  /** Makes room for more vertices, and returns the number of the first. */
  reserve(count: number): number {
    const first = this.vertexCount;
    this.vertexCount += count;
    if (this.vertexCount * VERTEX_WORDS > this.words.length) {
      const larger = new Int32Array(2 * this.vertexCount * VERTEX_WORDS);
      larger.set(this.words);
      this.words = larger;
      this.floats = new Float32Array(larger.buffer);
    }
    return first;
  }

  clear(): void {
    this.vertexCount = 0;
    for (const triangles of this.bands) triangles.indexCount = triangles.runCount = 0;
  }
}
