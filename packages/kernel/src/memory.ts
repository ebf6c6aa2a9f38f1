import { ARRAY_TYPES, type ArrayType, type LayerSpec } from './layer';
import { PAGE_HEIGHT, PAGE_WIDTH } from './page';

/** Working space in the world's memory. It must carry nothing from one step to the next. */
export interface ScratchSpec<T extends ArrayType = ArrayType> {
  readonly type: T;
  readonly length: number;
}

const WASM_PAGE = 65_536;
// Zeroes round every array let a stencil read four rows past the page. The odd size also stops
// the same cell of every layer from falling in the same cache set.
const GUARD = 4 * PAGE_WIDTH * 4 + 192;

function bytesOf(spec: LayerSpec | ScratchSpec): number {
  const length =
    'length' in spec
      ? spec.length
      : (PAGE_WIDTH * PAGE_HEIGHT) / (spec.cell ?? 1) / (spec.cell ?? 1);
  return Math.ceil((length * ARRAY_TYPES[spec.type].BYTES_PER_ELEMENT) / 64) * 64 + GUARD;
}

const compiled = new WeakMap<Uint8Array, WebAssembly.Module | undefined>();

/** The world's one memory. It is sized at the start and never grows, so views of it stay good. */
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
    const pointer = this.next;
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
