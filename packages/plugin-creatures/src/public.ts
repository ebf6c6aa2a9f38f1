// All that the package exports but the plugin itself. The pigeon, the fly and the snail import only this.
export type { Animal } from './animal';
export type { Creatures, CreaturesHooks } from './api';
export { type Capsule, gapBetween } from './capsule';
export type { Coat } from './coat';
export { depthInPage, wayOut } from './edges';
export type * from './events';
export type * from './food/diet';
export type { Dishes } from './food/dishes';
export type { Perch, Perches, PerchesOnOffer } from './perches';
export { fillPose } from './pose';
export type { Shod, Soles } from './soles';
export { MINDS, type Species, type SpeciesNumbers } from './species';
