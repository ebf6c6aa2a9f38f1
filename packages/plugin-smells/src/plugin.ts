import { definePlugin, fromPackage, SyncHook } from '@splodge/kernel';
import { air as airPlugin, type Gas, type GasOptions } from '@splodge/plugin-air';
import { paper, type Smell } from '@splodge/plugin-paper';
import manifest from '../package.json';
import type { Smells, SmellsHooks, Sources } from './api';
import { GivingOff } from './giving-off';
import { LAYERS, SCRATCH, SMELLS } from './layers';
import { createSniffer } from './steering';
import { alongEdge, total } from './surveys';

/**
 * Tuned so that a smell is gone in several seconds, falls e-fold in about 40 cells of still air, and
 * crosses the page on a gentle breeze while hardly any of it gets upwind.
 */
const SCENT: GasOptions = { fadesIn: 3, spreads: 550, spreadsInBreeze: 150 };

export const smells = definePlugin({
  id: 'smells',
  ...fromPackage(manifest),
  layers: LAYERS,
  scratch: SCRATCH,

  setup(context): Smells {
    const { layers } = context;
    const air = context.require(airPlugin);
    const carry = (smell: Smell): Gas =>
      air.carry(layers[smell], { ...SCENT, source: layers[`${smell}-source`] });
    const gases = {
      sweet: carry('sweet'),
      foul: carry('foul'),
      sour: carry('sour'),
      sharp: carry('sharp'),
    };
    const hooks: SmellsHooks = Object.freeze({ sources: new SyncHook<[Sources]>(['sources']) });
    const givingOff = new GivingOff(context, context.require(paper), { gases, hooks });

    context.onStep('fields', () => givingOff.step(), { after: ['air'] });
    context.on(context.hooks.look, ({ rect: [left, top, width, height], readings }) => {
      const levels = SMELLS.map((smell) => [
        smell,
        gases[smell].at(left + width / 2, top + height / 2),
      ]);
      readings.smells = Object.fromEntries(levels);
    });

    return {
      hooks,
      gases,
      sniff: createSniffer(air, gases),
      total: (nose) => total(gases, nose),
      alongEdge: (nose, roll, out) => alongEdge(air, gases, nose, roll, out),
    };
  },
});
