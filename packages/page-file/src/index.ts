export { FORMAT_VERSION, LARGEST_PAGE } from './format';
export * from './read';
export * from './write';
