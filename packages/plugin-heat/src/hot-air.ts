import { TILE } from '@splodge/kernel';
import type { Air } from '@splodge/plugin-air';
import { ROOM_TEMPERATURE } from '@splodge/plugin-paper';
import type { HeatContext } from './state';

/** °C at which the air above the paper starts to be unpleasant, which is hotter than under a cup, and is at its worst. */
const UNPLEASANT = 70;
const UNBEARABLE = 120;
/** Steps between two looks at the paper. */
const PERIOD = 6;

/** Hot paper gives off hot air. It cannot be seen, but it drifts like any gas and every nose dislikes it. */
export function giveOffHotAir(context: HeatContext, air: Air): void {
  const { state, clock, layers } = context;
  const { data, awake, width, cell } = layers.warmth;
  const gas = air.carry(layers['hot-air'], { fadesIn: 0.8, spreads: 300, repels: 1.5 });

  context.onStep(
    'matter',
    () => {
      if (!state.isWarm || clock.step % PERIOD !== 0) return;
      for (let tile = 0; tile < awake.length; tile++) {
        const first = layers.warmth.tileStart(tile);
        for (let n = 0; awake[tile] && n < TILE * TILE; n++) {
          const at = layers.warmth.indexInTile(first, n);
          const level = (ROOM_TEMPERATURE + data[at] - UNPLEASANT) / (UNBEARABLE - UNPLEASANT);
          if (level > 0)
            gas.raise((at % width) * cell, Math.floor(at / width) * cell, Math.min(1, level));
        }
      }
    },
    { before: ['paper'] },
  );
}
