export { expectLedgerToClose } from './checks';
export * from './conformance/suite';
export * from './driver';
export * from './find-nan';
export * from './finger-cases';
export { HarmMatrix, noHarm } from './no-harm/suite';
export * from './trials';
