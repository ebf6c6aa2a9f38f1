export { FORMAT_VERSION, LARGEST_PAGE } from './format';
export * from './read';
export { unpack } from './unpack';
export * from './write';
