// The air's kernels in WASM SIMD. src/kernels/kernels.ts says what each does.
export { carry, trace } from './carry';
export { project } from './project';
