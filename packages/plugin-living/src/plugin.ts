import {
  definePlugin,
  fromPackage,
  PAGE_HEIGHT,
  PAGE_WIDTH,
  STEPS_PER_SECOND,
} from '@splodge/kernel';
import type { creatures as creaturesPlugin } from '@splodge/plugin-creatures';
import { heat as heatPlugin } from '@splodge/plugin-heat';
import { type Load, paper as paperPlugin } from '@splodge/plugin-paper';
import type { smells } from '@splodge/plugin-smells';
import manifest from '../package.json';
import { Bed } from './cress/bed';
import { cressAsFood } from './cress/food';
import { seeds } from './cress/seeds';
import { SKIP_STEPS } from './figures';
import { Mould } from './mould';
import { showLiving } from './show';
import { freshState, HOUR, LAYERS, SCRATCH } from './state';
import { Yeast } from './yeast';

/** Seconds of the page's own clock between one look for old food and the next. */
const STALING = 600;
/** Ahead of the paper's answer to a skip, so that a seed drinks before the page dries and risen dough slumps. */
const BEFORE_PAPER = -0.5;

export interface Living {
  /**
   * So many seconds pass for the dough in a load, such as a cupful, which swells if it has yeast. Keep
   * the number that it returns, from 0 to 1, and pass it as `risen` the next time.
   */
  prove(load: Load, risen: number, celsius: number, seconds: number): number;
}

export const living = definePlugin({
  id: 'living',
  ...fromPackage(manifest),
  layers: LAYERS,
  scratch: SCRATCH,
  state: freshState,
  migrations: [(part) => ({ ...part, state: { ...(part.state as object), isUntraced: true } })],

  setup(context): Living {
    const { state, clock } = context;
    const paper = context.require(paperPlugin);
    const heat = context.require(heatPlugin);
    const bed = new Bed(context, paper, heat);
    const mould = new Mould(context, paper);
    const yeast = new Yeast(context, paper, heat);

    context.tool(seeds(context, bed));
    context.kind({ id: 'cress', check: () => bed.checkRoom(), place: ({ x, y }) => bed.sow(x, y) });
    showLiving(context);
    const creatures = context.optional<typeof creaturesPlugin>('creatures');
    creatures?.addFood(cressAsFood(context, paper, heat, creatures));
    // After the paper has put its own traces on a page that had none.
    context.on(context.hooks.restored, () => mould.traceOnOpening(), 2);

    context.onContact('plants', (contact) => bed.press(contact));
    context.onContact('mould', (contact) => mould.press(contact));
    context.on(paper.hooks.weather, () => yeast.noticeGoop(), { after: ['heat'] });
    const smelling = context.optional<typeof smells>('smells');
    if (smelling) context.on(smelling.hooks.sources, (sources) => yeast.addSmell(sources));

    context.onStep('minds', () => {
      bed.step();
      yeast.step();
      if ((clock.step + 1) % (STALING * STEPS_PER_SECOND) === 0) mould.age(STALING);
      if (state.skipShowing > 0) state.skipShowing--;
    });
    context.on(
      context.hooks.skip,
      (seconds) => {
        bed.tend();
        state.skipped += seconds;
        bed.tend();
        yeast.skip(seconds);
        mould.age(seconds);
        if (seconds < HOUR) return;
        state.lastSkip = seconds;
        state.skipShowing = SKIP_STEPS;
        context.sound('time-passes', PAGE_WIDTH / 2, PAGE_HEIGHT / 2, 0.12);
      },
      BEFORE_PAPER,
    );
    return { prove: yeast.proveLoad.bind(yeast) };
  },
});
