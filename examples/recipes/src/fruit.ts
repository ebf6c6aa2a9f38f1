import { definePlugin } from '@splodge/kernel';
import { curveThrough, type LumpSort, lumps, PULP, STEWS } from '@splodge/plugin-lumps';
import { dot, fruitLook, leaf, lumpView, stalk, strewn } from '@splodge/plugin-lumps/view';
import { type Material, paper } from '@splodge/plugin-paper';
import { tones, type View } from '@splodge/view';

// biome-ignore format: one row
const PEAR_PULP: Material = { ...PULP, id: 'pear-pulp', colour: '#f6efc4', stiffness: 1.2, smell: { sweet: 0.8 }, cooks: STEWS };

// biome-ignore format: a table
const PEAR: LumpSort = {
  id: 'pear', mass: 0.17, radius: 13.5, halfLength: 0, bounce: 0.2, grip: 0.6,
  strength: 3.5, firmness: 0.5, voice: 'firm-fruit',
  reliefs: [{ height: 9, outline: curveThrough([[0, -17], [4.6, -14.5], [7, -6], [12.4, 3], [10.6, 12], [0, 15.4], [-10.6, 12], [-12.4, 3], [-7, -6], [-4.6, -14.5]]) }],
  flesh: [
    { material: 'pear-pulp', falls: 'heap' },
    { material: 'fruit-juice', colour: '#eedf8a', share: 0.2, falls: 'puddle' },
    { material: 'peel', colour: '#c5c93a', share: 0.2, falls: 'flakes', pieces: 4 },
    { material: 'dark-seeds', share: 0.004, falls: 'pips' },
  ],
};

export const pear = definePlugin({
  id: 'pear',
  version: '1.0.0',
  requires: { lumps: '^1.0.0', paper: '^1.0.0' },
  setup(context): void {
    context.require(paper).materials.add(PEAR_PULP);
    context.require(lumps).define(PEAR);
  },
});

const freckles = strewn(18, 8.5, (x, y) => dot(x, y + 4, 0.3, '#8a7a2a', 0.6));
const sprigs = leaf(0.6, -18.5, -15, 9, 2.4) + stalk('M0-15.5Q0-19-1.6-21.5', 1.2, '#99623a');
const looks = [fruitLook(PEAR, tones('#cfd23f'), freckles, 0.6, sprigs)];

export const pearView: View = {
  id: 'pear',
  ...lumpView(PEAR, {
    label: 'Pear',
    shelf: 'kitchen',
    order: 68,
    looks,
    inside: PEAR_PULP.colour,
  }),
};
