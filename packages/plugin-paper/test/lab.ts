import { meddler } from './sheet';

const colour = '#ffffff';

/** Materials for each of the sheet's slow rules, and a tool that leaves no mark. */
export const lab = meddler(({ materials }, context) => {
  materials.add({ id: 'pop', form: 'liquid', colour, fizz: 1 });
  materials.add({ id: 'sour', form: 'liquid', colour, solutes: { acid: 0.5 } });
  materials.add({ id: 'limy', form: 'liquid', colour, solutes: { base: 0.5 } });
  materials.add({ id: 'paste', form: 'goop', colour, runniness: 0, solubility: 0.05 });
  materials.add({ id: 'putty', form: 'goop', colour, runniness: 0, setsIn: 20 });
  materials.add({ id: 'clay', form: 'goop', colour, runniness: 0, setsIn: 100 });
  context.tool({ id: 'feather', down: () => null });
});
