export { gapToFoot, Hasher } from '@splodge/math';
export { SyncBailHook, SyncHook } from 'tapable';
export type {
  Command,
  CommandType,
  Kind,
  Placing,
} from './commands';
export * from './contact';
export * from './creation';
export { arrayTypeOf } from './data';
export * from './errors';
export * from './fields';
export { DEFAULT_SIZE, MOST_FINGERS, TOUCH_FIELDS, type Touch } from './fingers';
export { type Gesture, type Tool, throwVelocity, wasTap } from './gesture';
export { Hazard, Hazards } from './hazards';
export {
  type Hooks,
  type Jolt,
  type Motion,
  PHASES,
  type Phase,
  type Sound,
  type Trace,
  type WorldEvent,
} from './hooks';
export { ARRAY_TYPES, type ArrayOf, type ArrayType, type Layer, type LayerSpec } from './layer';
export { LONGEST_LOG, type Log, type LogEntry } from './log';
export { type Account, Look, type Probe, type Rect, type ThingReport } from './look';
export { lullTurns } from './lull';
export { fromPackage, type PackageManifest } from './manifest';
export type { ScratchSpec } from './memory';
export { looksAutomatic } from './names';
export { onceOnPage } from './once-on-page';
export type { Order, Tappable } from './order';
export * from './page';
export * from './plugin';
export { RAINBOW, rainbowAt } from './rainbow';
export { RAN_OUT, refuse } from './refusal';
export { Registry } from './registry';
export { choosePlugins } from './resolve';
export * from './show';
export type { Signals } from './signals';
export type { Postpone } from './tiles';
export * from './world';
