export type { Channel } from './levels';
export { type Listener, type Senses, senses } from './plugin';
export { type Alarm, createWatch, type Sensitivity, type Watch } from './startle';
