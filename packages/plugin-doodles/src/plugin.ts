import { definePlugin, fromPackage } from '@splodge/kernel';
import type { bits as bitsPlugin } from '@splodge/plugin-bits';
import { creatures as creaturesPlugin } from '@splodge/plugin-creatures';
import { cutOuts as cutOutsPlugin } from '@splodge/plugin-cut-outs';
import { paper } from '@splodge/plugin-paper';
import manifest from '../package.json';
import { callingTool } from './calling';
import { awardCards } from './cards';
import { creationOf } from './creation';
import type { Kit } from './mind';
import { FEET } from './species';
import { Troupe } from './troupe';
import { addGooglyEyes, type Waking } from './waking';

export const doodles = definePlugin({
  id: 'doodles',
  ...fromPackage(manifest),
  state: () => ({ wakings: [] as Waking[] }),
  setup(context): void {
    const creatures = context.require(creaturesPlugin);
    const cutOuts = context.require(cutOutsPlugin);
    const upright = (): number => context.hooks.upright.call() ?? 0;
    const bits = context.optional<typeof bitsPlugin>('bits');
    const kit: Kit = { context, creatures, bits, soles: creatures.createSoles(FEET), upright };
    const troupe = new Troupe(kit, cutOuts);
    addGooglyEyes(context, kit, troupe, context.require(paper), cutOuts);
    context.tool(callingTool(kit, troupe));
    awardCards(context);
    context.on(context.hooks.creation, (id) => {
      const doodle = troupe.awake().find((each) => each.id === id);
      return doodle && creationOf(cutOuts, doodle.mind.build);
    });
  },
});
