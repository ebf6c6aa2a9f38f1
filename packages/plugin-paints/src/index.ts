import { definePlugin, fromPackage } from '@splodge/kernel';
import { paper } from '@splodge/plugin-paper';
import manifest from '../package.json';
import { brush } from './brush';
import { BUCKET_LAYERS, type BucketState, bucket } from './bucket/bucket';
import { eraser, sponge } from './cleaners';
import { feltPen } from './marks/felt-pen';
import { posterBrush } from './marks/poster-brush';
import { CHALK_DUSTS, sticks } from './marks/sticks';
import { sprinklers } from './sprinkle';
import { squeeze } from './squeeze';
import { stamp } from './stamps/stamp';
import { type Kit, strokeTool } from './stroke-tool';

export const paints = definePlugin({
  id: 'paints',
  ...fromPackage(manifest),
  state: (): BucketState => ({ pour: null }),
  layers: BUCKET_LAYERS,
  setup(context): void {
    const kit: Kit = { context, paper: context.require(paper).onTop };
    for (const dust of CHALK_DUSTS) kit.paper.materials.add(dust);
    context.tool(strokeTool(kit, brush(kit)));
    context.tool(stamp(kit));
    context.tool(bucket(context, context.require(paper)));
    for (const marker of [
      ...sticks(kit),
      feltPen(kit),
      posterBrush(kit),
      squeeze(kit),
      sponge(kit),
      eraser(kit),
      ...sprinklers(kit),
    ]) {
      context.tool(strokeTool(kit, marker));
    }
  },
});
