import { definePlugin } from '@splodge/kernel';
import { air } from '@splodge/plugin-air';
import { heat } from '@splodge/plugin-heat';
import { paper } from '@splodge/plugin-paper';
import { openPage } from '@splodge/testkit';
import { living } from '../src';

export const HOUR = 3600;
export const DAY = 24 * HOUR;

/** Materials that living things have never heard of. */
const larder = definePlugin({
  id: 'larder',
  version: '1.0.0',
  requires: { paper: '^1.0.0' },
  setup(context) {
    const { materials } = context.require(paper);
    const goop = { form: 'goop', colour: '#e0c090' };
    materials.add({ ...goop, id: 'porridge', food: 1 });
    materials.add({ ...goop, id: 'putty' });
    materials.add({ ...goop, id: 'leaven', rises: 1, yeast: 1 });
    materials.add({ ...goop, id: 'paste', rises: 1 });
    materials.add({ id: 'barm', form: 'dust', colour: '#c0a070', yeast: 1 });
  },
});

export const BELOW = [paper, air, heat, larder];

export function openLiving(...more) {
  const page = openPage([...BELOW, living, ...more]);
  const around = (x, y) => page.look([x - 45, y - 45, 90, 90]);
  return {
    page,
    around,
    life: (x, y) => around(x, y).living,
    skip: (seconds) => page.send({ do: 'skip', seconds }),
    /** Holds the paper round a point at a temperature. */
    keepAt: (x, y, celsius, seconds) =>
      page.wait(seconds, () => page.api(heat).warm(x, y, 24, celsius, 0.05)),
  };
}
