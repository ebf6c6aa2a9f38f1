import { definePlugin } from '@splodge/kernel';
import { air } from '@splodge/plugin-air';
import { paper } from '@splodge/plugin-paper';
import { openPage } from '@splodge/testkit';
import { smells } from '../src';

/** Things to smell that the plugin has never heard of: three materials, a gas, and a list of sources. */
export const larder = definePlugin({
  id: 'larder',
  version: '1.0.0',
  requires: { air: '^1.0.0', paper: '^1.0.0', smells: '^1.0.0' },
  layers: { fumes: { type: 'f32', cell: 8 } },
  setup(context) {
    const { materials } = context.require(paper);
    const colour = '#ffffff';
    materials.add({ id: 'stilton', form: 'goop', colour, smell: { foul: 1 } });
    materials.add({ id: 'snuff', form: 'dust', colour, smell: { sharp: 1 } });
    materials.add({ id: 'verjuice', form: 'liquid', colour, solutes: { acid: 0.5 } });
    materials.add({ id: 'syrup', form: 'liquid', colour, solutes: { sugar: 0.5 } });
    materials.add({ id: 'whitener', form: 'liquid', colour, solutes: { bleach: 1 } });
    const fruit = [];
    context.on(context.require(smells).hooks.sources, (sources) => {
      for (const [x, y, radius] of fruit) sources.add(x, y, radius, { sweet: 1 });
    });
    const options = { fadesIn: 2, spreads: 200, repels: 1 };
    return { fruit, fumes: context.require(air).carry(context.layers.fumes, options) };
  },
});

export const openLarder = () => openPage([air, paper, smells, larder]);
