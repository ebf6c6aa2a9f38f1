import { definePlugin, fromPackage } from '@splodge/kernel';
import { paper } from '@splodge/plugin-paper';
import manifest from '../package.json';
import { COOKED } from './cooked';
import { GOOPS } from './goops';
import { LIQUIDS } from './liquids';
import { POWDERS } from './powders';
import { slice } from './slice';

export const pantry = definePlugin({
  id: 'pantry',
  ...fromPackage(manifest),

  setup(context): void {
    const sheet = context.require(paper);
    for (const row of [...GOOPS, ...POWDERS, ...LIQUIDS, ...COOKED]) sheet.materials.add(row);
    context.tool(slice(context, sheet));
  },
});
