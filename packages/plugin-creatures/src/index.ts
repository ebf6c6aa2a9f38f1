export type { Animal } from './animal';
export { type Capsule, gapBetween } from './capsule';
export { depthInPage, wayOut } from './edges';
export type * from './events';
export type { Perches } from './perches';
export { type Creatures, type CreaturesHooks, creatures } from './plugin';
export { MINDS, type Species, type SpeciesNumbers } from './species';
