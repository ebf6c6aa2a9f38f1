import { definePlugin } from '@splodge/kernel';
import { paper } from '@splodge/plugin-paper';
import { version } from '../package.json';
import { COOKED } from './cooked';
import { GOOPS } from './goops';
import { LIQUIDS } from './liquids';
import { POWDERS } from './powders';

export const pantry = definePlugin({
  id: 'pantry',
  version,
  requires: { paper: '^1.0.0' },

  setup(context): void {
    const { materials } = context.require(paper);
    for (const row of [...GOOPS, ...POWDERS, ...LIQUIDS, ...COOKED]) materials.add(row);
  },
});
