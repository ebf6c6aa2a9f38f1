import { definePlugin } from '@splodge/kernel';
import { type Material, paper } from '@splodge/plugin-paper';
import { vesselArt } from '@splodge/plugin-paper/view';
import { PALETTE, type View } from '@splodge/view';

const MARMALADE: Material = {
  id: 'marmalade',
  form: 'goop',
  colour: '#f08a1c',
  runniness: 0.2,
  stiffness: 0.5,
  tack: 0.7,
  smell: { sweet: 0.8, sour: 0.2 },
  food: 1,
  gloss: 1,
  clarity: 0.6,
};

export const marmalade = definePlugin({
  id: 'marmalade',
  version: '1.0.0',
  requires: { paper: '^1.0.0', paints: '^1.0.0' },
  setup: (context) => context.require(paper).materials.add(MARMALADE),
});

const jar = vesselArt('jar', { colour: MARMALADE.colour, trim: PALETTE.green });

export const marmaladeView: View = {
  id: 'marmalade',
  shelf: [
    {
      id: 'marmalade',
      label: 'Marmalade',
      shelf: 'kitchen',
      order: 500,
      icon: () => jar,
      tool: 'squeeze',
      with: 'marmalade',
      sized: true,
    },
  ],
};
