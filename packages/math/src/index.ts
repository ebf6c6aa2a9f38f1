export * from './dice';
export * from './exponential';
export * from './noise';
export * from './quaternion';
export * from './scalar';
export * from './sweep';
export * from './trigonometry';
export * from './vector';
