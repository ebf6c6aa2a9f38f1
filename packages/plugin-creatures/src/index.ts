export { creatures } from './plugin';
export * from './public';
