export * from './art';
export * from './frame';
export * from './glsl';
export * from './overlay';
export * from './painter';
export * from './palette';
export * from './view';
export * from './voice';
