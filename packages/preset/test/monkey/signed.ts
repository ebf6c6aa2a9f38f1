/** The layers that hold no amount, and so may be negative. */
export const SIGNED = [
  'air.wind-x',
  'air.wind-y',
  'air.inflow',
  'heat.warmth',
  'paper.flow-x',
  'paper.flow-y',
  'paper.grain',
];
