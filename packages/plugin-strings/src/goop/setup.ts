import { SHOW_STAGE } from '@splodge/kernel';
import { type Paper, SLOT, volumeOf } from '@splodge/plugin-paper';
import { STRAND } from '../figures';
import type { StringsContext } from '../state';
import { Falling } from './falling';
import { Pulling } from './pulling';
import { lengthOf, type Strand } from './strand';

/** A foot that has not pressed for this many steps has lifted. */
const LIFTED_AFTER = 2;

export function setUpGoopStrings(context: StringsContext, paper: Paper): void {
  const { hooks, state } = context;
  const falling = new Falling(context, paper);
  const pulling = new Pulling(context, paper, falling);
  const inUse = (): Strand[] => state.pool.strands.slice(0, state.pool.count);
  const dropAll = (): void => {
    while (state.pool.count > 0) falling.snap(state.pool.count - 1);
  };

  // After the paper has been ploughed, so that strings catch in the walls of the trench.
  context.onContact('paper', (foot) => pulling.read(foot), { after: ['paper'] });
  context.onStep('fade', () => {
    for (let at = state.pool.count - 1; at >= 0; at--) {
      if (context.clock.step - state.pool.strands[at].pressedAt >= LIFTED_AFTER) falling.snap(at);
    }
  });
  context.on(hooks.clearTable, dropAll);

  context.on(paper.hooks.census, (count) => {
    for (const { load } of inUse()) count(load);
  });
  context.on(hooks.look, (look) => {
    const [left, top, width, height] = look.rect;
    const lengths = inUse()
      .filter(({ x, y }) => x >= left && y >= top && x < left + width && y < top + height)
      .map(lengthOf);
    look.readings.goopStrings = { count: lengths.length, longest: Math.max(0, ...lengths) };
  });
  context.on(
    hooks.show,
    (list) => {
      for (let at = 0; at < state.pool.count; at++) {
        const strand = state.pool.strands[at];
        const { x, y, sway, load, owed = 0 } = strand;
        const { gloss = 0, clarity = 0 } = paper.materials.at(load[SLOT.goopMaterial]);
        list.add(STRAND, {
          x,
          y,
          tipX: strand.footX + strand.tieX,
          tipY: strand.footY + strand.tieY,
          width: 2 * Math.sqrt((volumeOf(load) + owed) / (Math.PI * (lengthOf(strand) + 1))),
          colour: paper.colourOf(load, 1) & 0xffffff,
          gloss,
          clarity,
          sway,
        });
      }
    },
    SHOW_STAGE.draped,
  );
}
