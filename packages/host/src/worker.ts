export type { Clock } from './loop/loop';
export { type ServeOptions, serveWorld } from './loop/server';
export { serveScribe } from './saving/save-worker';
