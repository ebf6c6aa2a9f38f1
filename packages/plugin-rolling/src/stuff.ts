import { atan2, hypot, TAU } from '@splodge/math';
import type { Body } from '@splodge/plugin-bodies';
import type { Material } from '@splodge/plugin-paper';
import { BALLS, type BallSort } from './balls';
import { CAR_COLOURS, CAR_KIND, type Car, WHEEL_AHEAD, WHEEL_ASIDE } from './car/car';

/** The puddle that a toy would make. */
export interface Stuff {
  /** Cells³. */
  readonly volume: number;
  /** Cells from the puddle's middle to its edge, along the toy and across it. */
  readonly length: number;
  readonly width: number;
  /** How far its outline strays, as a share. */
  readonly wrinkle: number;
  /** Left out, it has its material's own colour. */
  colourAt?(toy: Body, ahead: number, aside: number): string;
}

/** Soda glass softens at about 700 °C. */
// biome-ignore format: one row
export const GLASS: Material = { id: 'glass', form: 'goop', colour: '#4fc0dc', takesColour: true, meltsAt: 700, runniness: 0.05, stiffness: 0.1, bead: 3, gloss: 1, clarity: 0.8 };

/** Cells: the skin of a hollow ball. Tuned so that a beach ball's patch hides the paper. */
const SKIN = 0.15;
/** A skin shrivels to this share of the ball's radius, and a solid ball spreads to this. */
const SHRIVELLED = 0.78;
const SPREAD = 1.6;

/** A solid ball is 4πR³/3 of its material, and a hollow one only its skin, 4πR²·t. */
function stuffOfBall({ radius, isSolid }: BallSort, gores: readonly string[]): Stuff {
  const reach = radius * (isSolid ? SPREAD : SHRIVELLED);
  return {
    volume: 2 * TAU * radius * radius * (isSolid ? radius / 3 : SKIN),
    length: reach,
    width: reach,
    wrinkle: isSolid ? 0.05 : 0.2,
    colourAt: (_, ahead, aside) =>
      gores[Math.floor((atan2(aside, ahead) / TAU + 1) * gores.length) % gores.length],
  };
}

const CAR_STUFF: Stuff = {
  volume: 3600,
  length: 33,
  width: 24,
  wrinkle: 0.12,
  colourAt(car, ahead, aside) {
    const toWheel = hypot((Math.abs(ahead) - WHEEL_AHEAD) / 1.4, Math.abs(aside) - WHEEL_ASIDE);
    if (toWheel < 4.4) return '#3a3047';
    if (hypot(ahead - 24, Math.abs(aside) - 8) < 3) return '#ffe98a';
    const toRoof = hypot((ahead + 3) / 1.4, aside);
    if (toRoof < 10 && Math.abs(ahead + 4) > 7) return '#a9e2f3';
    const isStripe = Math.abs(Math.abs(aside) - 2.6) < 1.2;
    return isStripe ? '#fff6e3' : CAR_COLOURS[(car as Car).data.colour];
  },
};

/** The puddles of this plugin's own toys, which keep their markings. */
const MARKED: ReadonlyMap<string, Stuff> = new Map([
  [CAR_KIND, CAR_STUFF],
  ...BALLS.flatMap((sort) =>
    sort.gores ? [[sort.id, stuffOfBall(sort, sort.gores)] as const] : [],
  ),
]);

/** Cells: the depth of a plain puddle, which is about that of the car's. */
const PUDDLE = 1.5;

/** Any other thing melts into a plain puddle, a little larger than its own outline. */
export function stuffOf({ kind, radius, halfLength }: Body): Stuff {
  const length = SPREAD * radius + halfLength;
  const width = SPREAD * radius;
  return (
    MARKED.get(kind) ?? { volume: PUDDLE * Math.PI * length * width, length, width, wrinkle: 0.12 }
  );
}
