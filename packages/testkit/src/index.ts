export * from './checks';
export * from './conformance';
export * from './driver';
export * from './find-nan';
export * from './finger-cases';
export { HarmMatrix, noHarm } from './no-harm/suite';
export * from './trials';
