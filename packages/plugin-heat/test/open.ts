import { definePlugin } from '@splodge/kernel';
import { air } from '@splodge/plugin-air';
import { ONE, paper } from '@splodge/plugin-paper';
import { openPage } from '@splodge/testkit';
import { heat } from '../src';

const goop = { form: 'goop', colour: '#e0b040', runniness: 0.4, bead: 2 };

/** Materials that heat has never heard of. */
export const larder = definePlugin({
  id: 'larder',
  version: '1.0.0',
  requires: { paper: '^1.0.0' },
  setup(context) {
    const { materials } = context.require(paper);
    materials.add({ ...goop, id: 'wax', meltsAt: 55 });
    materials.add({ ...goop, id: 'solder', meltsAt: 230 });
    materials.add({ ...goop, id: 'sorbet', meltsAt: 2, servedAt: -12 });
    materials.add({ ...goop, id: 'fudge', meltsAt: 40, servedAt: 60 });
    materials.add({ ...goop, id: 'clay', runniness: 0, cooks: { above: 120, into: 'brick' } });
    materials.add({ ...goop, id: 'brick', runniness: 0, colour: '#b04020' });
  },
});

export function openHeat(...more) {
  const page = openPage([paper, air, larder, heat, ...more]);
  const { sheet, materials } = page.api(paper);
  const at = (layer, x, y) => layer.data[y * 512 + x];
  return {
    page,
    sheet,
    api: page.api(heat),
    depth: (layer, x, y) => at(layer, x, y) / ONE,
    scorch: (x, y) => at(sheet.scorch, x, y) / 255,
    melted: (x, y) => 1 - at(sheet.set, x, y) / at(sheet.goop, x, y),
    material: (x, y) => materials.at(at(sheet.goopMaterial, x, y)).id,
    /** The box round all that is charred, and how many cells that is. */
    charred() {
      const box = { left: 512, right: 0, cells: 0 };
      sheet.scorch.data.forEach((level, cell) => {
        if (level < 200) return;
        box.cells++;
        box.left = Math.min(box.left, cell % 512);
        box.right = Math.max(box.right, cell % 512);
      });
      return box;
    },
  };
}
