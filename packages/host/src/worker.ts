export type { Clock } from './loop';
export { serveScribe } from './scribe';
export { type ServeOptions, serveWorld } from './serve';
