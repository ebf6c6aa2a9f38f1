import { definePlugin } from '@splodge/kernel';
import { creatures } from '@splodge/plugin-creatures';
import { paper } from '@splodge/plugin-paper';
import { paws } from '@splodge/plugin-paws';
import { senses } from '@splodge/plugin-senses';
import { openPage } from '@splodge/testkit';
import { ants } from '../src';

/** Materials that the ants have never heard of, so only their properties can matter. None of them runs. */
const kitchen = definePlugin({
  id: 'kitchen',
  version: '1.0.0',
  requires: { paper: '^1.0.0' },
  setup(context) {
    const { materials } = context.require(paper);
    const goop = { form: 'goop', colour: '#c02040', stiffness: 9 };
    materials.add({ ...goop, id: 'jam', tack: 0.6, food: 1 });
    materials.add({ ...goop, id: 'tar', tack: 0.9 });
    materials.add({ ...goop, id: 'lather', solutes: { soap: 1 } });
    materials.add({ ...goop, id: 'sting', solutes: { acid: 0.5 } });
    materials.add({ ...goop, id: 'whitener', solutes: { bleach: 0.5 } });
    materials.add({ id: 'talc', form: 'dust', colour: '#ffffff', graininess: 0.1 });
    materials.add({ id: 'grit', form: 'dust', colour: '#888888', graininess: 0.8 });
    context.command({ id: 'clear', fields: {}, run: () => context.hooks.clearTable.call() });
  },
});

export const NEEDED = [senses, creatures, paper, paws, kitchen];

export const open = (more = [], seed = 1) => openPage([...NEEDED, ants, ...more], { seed });

export const antsOn = (page) => page.things.filter(({ kind }) => kind === 'ant');

/** A trail from the left edge to some jam at (110, 192), with crumbs already coming home. */
export const withTrail = (more = []) =>
  open(more).spread('jam', [110, 192], 12, 2).tap('ants', 110, 192).wait(14);

/** The strongest scent on a line across that trail. */
export function scentAcross(page, x) {
  const { scentAt } = page.api(ants);
  return Math.max(...Array.from({ length: 384 }, (_, y) => scentAt(x, y)));
}
