export type { Animal } from './animal';
export { wayOut } from './edges';
export { type Creatures, creatures } from './plugin';
export { MINDS, type Species } from './species';
