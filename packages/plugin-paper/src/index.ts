export type * from './api';
export { soapinessOf } from './chemistry/reactions';
export { recipeFor } from './colour/recipe';
export type * from './events';
export { clinging } from './kernels/take';
export {
  addTraces,
  createLoad,
  isEmpty,
  LOAD_SIZE,
  type Load,
  ONE,
  PIGMENTS,
  type Pigment,
  pigmentOf,
  ROOM_TEMPERATURE,
  SLOT,
  SOLUTES,
  type Solute,
  setTemperature,
  temperatureOf,
  transfer,
  volumeOf,
} from './loads/load';
export type { Trace, Traces } from './loads/traces';
export type * from './marks/api';
export {
  cellOfSpot,
  SPOTS_ACROSS,
  SPOTS_DOWN,
  SPOTS_PER_CELL,
  spotAt,
  spotInCell,
} from './marks/spots';
export type { Form, Material, NumericProperty, Recipe, Smell } from './materials/material';
export { paper } from './plugin';
export type * from './query/api';
export { CellIterator, coverage } from './query/cell-iterator';
export { CellList } from './sheet/cell-list';
export { MOST_DROPS } from './state';
export type { Stock, Stocks } from './stocks/stock';
