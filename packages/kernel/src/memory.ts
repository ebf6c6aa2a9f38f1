import { ARRAY_TYPES, type ArrayType, type LayerSpec, sizeOf } from './layer';
import { PAGE_WIDTH } from './page';

/** Working space in the world's memory. It must carry nothing from one step to the next. */
export interface ScratchSpec<T extends ArrayType = ArrayType> {
  readonly type: T;
  readonly length: number;
}

const WASM_PAGE = 65_536;
/** A stencil may read this many rows beyond the page, and finds zeroes there. */
const GUARD_ROWS = 4;
/** Bytes in a row of 32-bit values, one for each cell. */
const USUAL_ROW = 4 * PAGE_WIDTH;
// The zeroes between two arrays. The odd size stops the same cell of every layer from falling in
// the same cache set.
const GUARD = GUARD_ROWS * USUAL_ROW + 192;

/** A layer with longer rows than usual needs this many more zeroes on each side. */
function marginOf(spec: LayerSpec | ScratchSpec): number {
  if ('length' in spec) return 0;
  const row = sizeOf(spec).width * ARRAY_TYPES[spec.type].BYTES_PER_ELEMENT;
  return GUARD_ROWS * Math.max(0, row - USUAL_ROW);
}

function bytesOf(spec: LayerSpec | ScratchSpec): number {
  const length = 'length' in spec ? spec.length : sizeOf(spec).width * sizeOf(spec).height;
  const bytes = length * ARRAY_TYPES[spec.type].BYTES_PER_ELEMENT;
  return Math.ceil(bytes / 64) * 64 + 2 * marginOf(spec) + GUARD;
}

const compiled = new WeakMap<Uint8Array, WebAssembly.Module | undefined>();

/** The world's one memory. It is sized at the start and never grows, so typed arrays over it stay valid. */
export class Memory {
  readonly buffer: ArrayBuffer;
  private readonly wasm: WebAssembly.Memory | undefined;
  private next = GUARD;

  constructor(specs: readonly (LayerSpec | ScratchSpec)[], useWasm: boolean) {
    const pages = Math.ceil(specs.reduce((sum, spec) => sum + bytesOf(spec), GUARD) / WASM_PAGE);
    if (useWasm && typeof WebAssembly === 'object') {
      this.wasm = new WebAssembly.Memory({ initial: pages, maximum: pages });
    }
    this.buffer = this.wasm?.buffer ?? new ArrayBuffer(pages * WASM_PAGE);
  }

  /** Returns the array's pointer. */
  reserve(spec: LayerSpec | ScratchSpec): number {
    const pointer = this.next + marginOf(spec);
    this.next += bytesOf(spec);
    return pointer;
  }

  /** A module's exports, or nothing where WASM is switched off or the engine has no SIMD. */
  load(bytes: Uint8Array<ArrayBuffer>): WebAssembly.Exports | undefined {
    if (!this.wasm) return undefined;
    if (!compiled.has(bytes)) {
      compiled.set(bytes, WebAssembly.validate(bytes) ? new WebAssembly.Module(bytes) : undefined);
    }
    const module = compiled.get(bytes);
    return module && new WebAssembly.Instance(module, { env: { memory: this.wasm } }).exports;
  }
}
