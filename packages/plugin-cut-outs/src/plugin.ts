import { type Contact, definePlugin, fromPackage, SHOW_STAGE } from '@splodge/kernel';
import { clamp } from '@splodge/math';
import type { air as airPlugin } from '@splodge/plugin-air';
import type { bits } from '@splodge/plugin-bits';
import { bodies, isFixed } from '@splodge/plugin-bodies';
import type { heat as heatPlugin } from '@splodge/plugin-heat';
import { paper as paperPlugin } from '@splodge/plugin-paper';
import manifest from '../package.json';
import type { CutOuts } from './api';
import { Atlas } from './atlas';
import { burnCutOuts } from './burning';
import { CUT_OUT } from './figures';
import { Marking } from './marking';
import { Pile } from './pile';
import { Riders } from './riders';
import { addScissors, type Unfinished } from './scissors';

/** Cells/s of wind at which a piece begins to ripple, and at which it ripples most. */
const [STIRS, FLAPS] = [20, 90];
/** Kilograms behind a rubbing foot that drags paper along. A hand has them, and a crayon has not. */
const DRAGS = 1;

/** A hand that rubs across a piece takes it along. */
function drag(pile: Pile, foot: Contact): void {
  const { x, y, vx, vy } = foot;
  if (foot.mass < DRAGS || foot.slip < 0.5 || foot.z > 0 || (vx === 0 && vy === 0)) return;
  const cutOut = pile.at(x, y, foot.radius);
  if (cutOut && cutOut.holder === 0 && cutOut.z === 0 && !isFixed(cutOut))
    Object.assign(cutOut, { vx, vy, awake: true });
}

export const cutOuts = definePlugin({
  id: 'cut-outs',
  ...fromPackage(manifest),
  layers: { atlas: { type: 'u32', cell: 0.25 } },
  state: () => ({ unfinished: null as Unfinished | null }),
  setup(context): CutOuts {
    const paper = context.require(paperPlugin);
    const air = context.optional<typeof airPlugin>('air');
    const heat = context.optional<typeof heatPlugin>('heat');
    const atlas = new Atlas(context.layers.atlas);
    const pile = new Pile(context, atlas, paper, context.require(bodies));
    const riders = new Riders(pile, context.optional<typeof bits>('bits'));

    context.picture(atlas.picture());
    paper.addTopSheet(new Marking(pile, paper));
    addScissors(context, paper, pile, riders);
    if (heat) burnCutOuts(context, pile, heat);
    context.onContact('loose', (foot) => drag(pile, foot));
    context.onStep('things', () => riders.step(), { after: ['bodies', 'bits'] });
    context.on(
      context.hooks.show,
      (list) => {
        for (const cutOut of pile.all) {
          const { x, y, z, angle, data } = cutOut;
          const wind = isFixed(cutOut) ? 0 : (air?.speedAt(x, y) ?? 0);
          const flutter = clamp((wind - STIRS) / (FLAPS - STIRS) + Math.min(0.6, z / 12), 0, 1);
          const beat = flutter > 0 ? 0.3 * (context.clock.step % 6283) : 0;
          list.add(CUT_OUT, { x, y, z, angle, flutter, beat, ...data.piece });
          riders.show(cutOut, list);
        }
      },
      // Beneath stickers.
      SHOW_STAGE.flat - 1,
    );
    return pile;
  },
});
