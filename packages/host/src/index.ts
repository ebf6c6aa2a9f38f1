export { Client, type ClientOptions } from './client';
export { Framer, transferablesOf } from './framer';
export { listenToPointers } from './listen';
export { type PageBox, type Point, toPage, toScreen } from './page-box';
export { type PointerInput, Pointers, type TouchSink } from './pointers';
export type { Holding, Port, Questions, SaveKind, Status, TouchInput } from './protocol';
