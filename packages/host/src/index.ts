export { Client, type ClientOptions, type Failure, WorldStopped } from './client';
export { Framer, transferablesOf } from './framer';
export { isPress, listenToPointers } from './listen';
export { type PageBox, type Point, toPage, toScreen } from './page-box';
export {
  type ContactInput,
  distanceBetween,
  hasTravelled,
  isBrief,
  isMeasured,
  type Verdict,
} from './palms';
export { type PointerHolding, type PointerInput, Pointers, type TouchSink } from './pointers';
export type { Holding, Keepsakes, Port, Questions, SaveKind, Status, TouchInput } from './protocol';
export type { Recording } from './recorder';
export { Supervisor, type SupervisorOptions, type Workers } from './supervisor';
