export type { Layout } from './layout';
export { createRenderer } from './page-renderer';
export { seenThrough } from './refraction';
export type { Renderer, RendererOptions } from './renderer';
