import { definePlugin } from '@splodge/kernel';
import { air } from '@splodge/plugin-air';
import { bodies } from '@splodge/plugin-bodies';
import { paper } from '@splodge/plugin-paper';
import { paws } from '@splodge/plugin-paws';
import { smells } from '@splodge/plugin-smells';
import { creatures } from '../src';
import { open } from './open';

const materials = definePlugin({
  id: 'materials',
  version: '1.0.0',
  requires: { paper: '^1.0.0' },
  setup(context) {
    const table = context.require(paper).materials;
    for (const smell of ['sweet', 'foul', 'sour', 'sharp'])
      table.add({
        id: smell,
        form: 'goop',
        colour: '#e0a020',
        smell: { [smell]: 1 },
        salt: 0.05,
        food: 0.5,
      });
    table.add({ id: 'rock-salt', form: 'dust', colour: '#ffffff', salt: 1 });
    table.add({ id: 'treacle', form: 'goop', colour: '#402010', tack: 1 });
  },
});

export const crates = definePlugin({
  id: 'crates',
  version: '1.0.0',
  requires: { bodies: '^1.0.0' },
  setup(context) {
    const build = { mass: 50, radius: 14, halfLength: 0, bounce: 0, grip: 0.5, pull: 1 };
    for (const [id, height] of Object.entries({ crate: 12, mat: 0.8 }))
      context
        .require(bodies)
        .define({ id, build: { ...build, height }, voice: '', create: () => null });
  },
});

/** Offers one perch that smells sweet, which a test can move or take away. */
export const post = definePlugin({
  id: 'post',
  version: '1.0.0',
  requires: { creatures: '^1.0.0', smells: '^1.0.0' },
  state: () => ({ x: 300, y: 200, appeal: 1 }),
  setup(context) {
    const { state } = context;
    context.on(context.require(creatures).hooks.perches, (perches) => {
      if (state.appeal > 0) perches.offer(999, state.x, state.y, 18, state.appeal);
    });
    context.on(context.require(smells).hooks.sources, (sources) =>
      sources.add(state.x, state.y, 10, { sweet: 1 }),
    );
    return state;
  },
});

const SHEET = [paper, paws, materials];
export const KITCHEN = [...SHEET, air, smells];
export const openSheet = (seed = 1) => open(SHEET, seed);
export const openKitchen = (seed = 1) => open(KITCHEN, seed);
