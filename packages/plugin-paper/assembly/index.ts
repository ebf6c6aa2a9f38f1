// The paper's kernels in WASM SIMD. src/kernels/kernels.ts says what each does.
export { blow } from './blow';
export { creep, crept } from './creep';
export { flow, isRunning } from './flow';
export { give } from './give';
export { bind } from './lanes';
export { mingle } from './mingle';
export { packGoop, packTop, packWash } from './pack';
export { plough } from './plough';
export { creepShows, noteDrawn } from './shown';
export { soak } from './soak';
export { slotsIn, survey } from './survey';
export { clear, take } from './take';
