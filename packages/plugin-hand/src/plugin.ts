import { definePlugin, fromPackage } from '@splodge/kernel';
import type { bits } from '@splodge/plugin-bits';
import type { bodies as bodiesPlugin } from '@splodge/plugin-bodies';
import { paper as paperPlugin } from '@splodge/plugin-paper';
import manifest from '../package.json';
import { Presses } from './presses';
import { type Coating, cleanCoating, Prints } from './prints';
import { type HandState, Slaps } from './slaps';
import { type Hand, handTool } from './tool';

export const hand = definePlugin({
  id: 'hand',
  ...fromPackage(manifest),
  state: (): HandState & { coating: Coating } => ({ slaps: [], coating: cleanCoating() }),

  setup(context): void {
    const paper = context.require(paperPlugin);
    const bodies = context.optional<typeof bodiesPlugin>('bodies');
    const stickers = context.optional<typeof bits>('bits');
    const presses = new Presses();
    const slaps = new Slaps(context, presses);

    context.tool(
      handTool(context, paper, bodies, stickers, presses, slaps, new Prints(context, paper)),
    );
    context.onStep('tools', () => slaps.step(), { before: ['kernel'] });
    context.on(context.hooks.hazards, (hazards) => slaps.addHazards(hazards));
    context.on(context.hooks.show, (list) => slaps.show(list));
    context.on(paper.hooks.census, (count) => {
      count(context.state.coating.load);
      for (const { tool, data } of context.clock.gestures) {
        if (tool === 'hand') count((data as Hand).lanes);
      }
    });
  },
});
