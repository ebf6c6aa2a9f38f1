// The air's kernels in WASM SIMD. src/kernels/kernels.ts says what each does.
export { carry, fill, trace } from './carry';
export { project } from './project';
