export type { Layout } from './layout';
export { createRenderer, type Renderer, type RendererOptions } from './renderer';
