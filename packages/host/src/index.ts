export { Client, type ClientOptions, type Failure, WorldStopped } from './client';
export { Framer, transferablesOf } from './framer';
export { listenToPointers } from './listen';
export { type PageBox, type Point, toPage, toScreen } from './page-box';
export { type PointerInput, Pointers, type TouchSink } from './pointers';
export type { Holding, Keepsakes, Port, Questions, SaveKind, Status, TouchInput } from './protocol';
export type { Recording } from './recorder';
export { Supervisor, type SupervisorOptions, type Workers } from './supervisor';
