export type * from './api';
export { clinging } from './cells';
export { coverage } from './discs';
export { ROOM_TEMPERATURE } from './doors';
export {
  createLoad,
  isEmpty,
  LOAD_SIZE,
  type Load,
  ONE,
  PIGMENTS,
  pigmentOf,
  SLOT,
  SOLUTES,
  type Solute,
  transfer,
  volumeOf,
} from './load';
export type { Form, Material, Smell } from './material';
export { paper } from './plugin';
export { soapinessOf } from './reactions';
export { recipeFor } from './recipe';
export { MOST_DROPS } from './state';
