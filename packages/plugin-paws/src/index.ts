import { definePlugin, fromPackage } from '@splodge/kernel';
import { createLoad, paper, type Underfoot } from '@splodge/plugin-paper';
import manifest from '../package.json';
import { COAT_SPOTS, type Paws } from './api';
import { createCoats } from './coat';
import { Treading } from './treading';

export * from './api';
export {
  CLAWS,
  type Footfall,
  PAW_PRINT,
  type Pad,
  type PrintShape,
} from './shapes';

/** Tuned: deep honey leaves a walker about a quarter of its speed, and nothing ever holds one fast. */
const HOLDING_BACK = 5;
/** The most of its grip that soap or oil takes from a foot. */
const MOST_SLIP = 0.8;

/** A walker asks in every step, so it feels the ground in about twenty places, this share of its radius apart. */
const FELT_APART = 0.4;

export const paws = definePlugin({
  id: 'paws',
  ...fromPackage(manifest),

  setup(context): Paws {
    const sheet = context.require(paper);
    const treading = new Treading(context, sheet);
    const under = (x: number, y: number, radius: number): Readonly<Underfoot> =>
      sheet.underfoot(x, y, radius, Math.round(FELT_APART * radius));
    return {
      ...createCoats(sheet, context.dice),
      // A spread would give each set of feet a layout of its own.
      create: (spec) =>
        Object.assign({}, spec, { loads: createLoad(spec.feet + (spec.coat ? COAT_SPOTS : 0)) }),
      // biome-ignore format: one record
      createCoat: (coat) => ({ feet: 0, shape: [], radius: 0, pressure: 0, mass: 0, spends: 0, coat, loads: createLoad(COAT_SPOTS) }),
      count: (feet, count) => count(feet.loads),
      step: treading.step.bind(treading),
      skid: treading.skid.bind(treading),
      pace: (x, y, radius) => 1 / (1 + HOLDING_BACK * under(x, y, radius).stickiness),
      gripAt: (x, y, radius) => 1 - MOST_SLIP * under(x, y, radius).slickness,
    };
  },
});
