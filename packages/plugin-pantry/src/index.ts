import { definePlugin, fromPackage } from '@splodge/kernel';
import { paper } from '@splodge/plugin-paper';
import manifest from '../package.json';
import { COOKED } from './cooked';
import { GOOPS } from './goops';
import { LIQUIDS } from './liquids';
import { POWDERS } from './powders';

export const pantry = definePlugin({
  id: 'pantry',
  ...fromPackage(manifest),

  setup(context): void {
    const { materials } = context.require(paper);
    for (const row of [...GOOPS, ...POWDERS, ...LIQUIDS, ...COOKED]) materials.add(row);
  },
});
