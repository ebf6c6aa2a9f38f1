export type { Animal } from './animal';
export { depthInPage, wayOut } from './edges';
export { type Creatures, creatures } from './plugin';
export { MINDS, type Species, type SpeciesNumbers } from './species';
