export { applyDelta, canPackDelta, packDelta } from './delta';
export { FORMAT_VERSION, LARGEST_PAGE } from './format';
export { provePage } from './prove';
export * from './read';
export { unpack } from './unpack';
export * from './write';
