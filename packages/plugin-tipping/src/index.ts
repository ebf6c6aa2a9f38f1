export type * from './events';
export { tipping } from './plugin';
export { balanceOf, type Frame, tippingImpulse } from './rule';
export type { Stance, Standing, StandingKind, Tipping } from './stance';
