// The paper's kernels in WASM SIMD. src/kernels/kernels.ts says what each does.
export { creep } from './creep';
export { flow } from './flow';
export { bind } from './lanes';
export { plough } from './plough';
export { soak } from './soak';
export { survey } from './survey';
