export { Framer, transferablesOf } from './frames/framer';
export { isPress, listenToPointers } from './input/listen';
export { type PageBox, type Point, toPage, toScreen } from './input/page-box';
export {
  type ContactInput,
  distanceBetween,
  hasTravelled,
  isBrief,
  isMeasured,
  type Verdict,
} from './input/palms';
export { type PointerHolding, type PointerInput, Pointers, type TouchSink } from './input/pointers';
export { newPictureId, type PageIdentity } from './page/identity';
export { Client } from './protocol/client';
export type { ClientOptions, Failure } from './protocol/client-options';
export type {
  Holding,
  JournalEntry,
  Keepsakes,
  PageFile,
  Port,
  Questions,
  Save,
  SavedPage,
  SavePoint,
  Status,
  TouchInput,
  UnsavedPage,
} from './protocol/messages';
export { WorldStopped } from './protocol/open-questions';
export type { Recording } from './recovery/recorder';
export { Supervisor, type SupervisorOptions, type Workers } from './recovery/supervisor';
export { entriesAfter, hasWork } from './saving/journal';
