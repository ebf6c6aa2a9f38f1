export { expectLedgerToClose } from './checks';
export * from './conformance/suite';
export * from './driver';
export * from './find-nan';
export * from './finger-cases';
export { HarmMatrix, noHarm } from './no-harm/suite';
export { Watcher as HarmWatcher } from './no-harm/watcher';
export * from './trials';
