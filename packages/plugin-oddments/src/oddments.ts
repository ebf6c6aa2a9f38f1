import { defineFigure, type Figure } from '@splodge/kernel';
import { type Build, SUBSTANCES, type Substance } from '@splodge/plugin-bodies';

export interface Oddment {
  readonly id: string;
  readonly build: Build;
  readonly madeOf: Substance;
  readonly voice: string;
  readonly most?: number;
  /** How it bears on the paper as it slides. */
  readonly pressure: number;
  readonly firmness: number;
  readonly plough: number;
}

function build(
  mass: number,
  radius: number,
  halfLength: number,
  height: number,
  bounce: number,
  grip: number,
): Build {
  return { mass, radius, halfLength, height, bounce, grip, pull: 1 };
}

const { cloth, glass, resin, steel, wood } = SUBSTANCES;
const lamp: Substance = { ...glass, id: 'lamp', conducts: true, glows: '#ffd21f' };
const cell: Substance = { ...steel, id: 'dry-cell', volts: 1.5 };

/** The masses are about the real ones. The rest is tuned: what is round rolls a little, so it grips less. */
// biome-ignore format: a table
export const ODDMENTS: readonly Oddment[] = [
  //                          kg  radius half height bounce grip
  { id: 'towel',   build: build(0.08,  22, 9,  5,  0,    0.8),  madeOf: cloth, voice: 'flop',  pressure: 0.05, firmness: 0,   plough: 0 },
  { id: 'bulb',    build: build(0.03,  11, 7,  20, 0.4,  0.15), madeOf: lamp,  voice: 'tink',  pressure: 0.2,  firmness: 1,   plough: 0.3 },
  { id: 'battery', build: build(0.023, 7,  13, 13, 0.2,  0.2),  madeOf: cell,  voice: 'clonk', pressure: 0.25, firmness: 1,   plough: 0.5 },
  { id: 'block',   build: build(0.04,  14, 0,  22, 0.35, 0.45), madeOf: wood,  voice: 'clonk', pressure: 0.2,  firmness: 0.9, plough: 0.8, most: 60 },
  { id: 'domino',  build: build(0.009, 9,  9,  6,  0.4,  0.3),  madeOf: resin, voice: 'clack', pressure: 0.1,  firmness: 1,   plough: 0.7, most: 120 },
  { id: 'spoon',   build: build(0.025, 7,  25, 5,  0.25, 0.3),  madeOf: steel, voice: 'tink',  pressure: 0.2,  firmness: 1,   plough: 0.6 },
  { id: 'button',  build: build(0.001, 9,  0,  3,  0.45, 0.3),  madeOf: resin, voice: 'clack', pressure: 0.02, firmness: 0.9, plough: 0.3, most: 60 },
];

export function figureOf(id: string): Figure<'x' | 'y' | 'z' | 'angle' | 'owner'> {
  return defineFigure(`oddments.${id}`, ['x', 'y', 'z', 'angle', 'owner']);
}
