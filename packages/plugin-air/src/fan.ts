import { type Context, DT, type Tool } from '@splodge/kernel';
import { lerp, smoothstep } from '@splodge/math';
import type { Air } from './api';
import { fanRadius } from './fan-size';

/** Cells/s at its rim. Tuned so that it clears flour from a palm's breadth round it. */
const SPEED = 220;
/** Seconds that it takes to get up to speed. */
const SPIN_UP = 0.15;
/** Tuned so that it startles a pigeon beside it, and not one across the page. */
const LOUDNESS = 0.75;
/** Steps between its hums: so few that the noise hardly dips, and an animal gets used to it. */
const HUM_PERIOD = 3;

/** Blows all round from the finger, for as long as it is held. */
export function fanTool(context: Context, air: Pick<Air, 'blow'>): Tool<null> {
  return {
    id: 'fan',
    down: () => null,
    hold({ x, y, size, age, owner }) {
      const spin = smoothstep(((age + 1) * DT) / SPIN_UP);
      air.blow(x, y, fanRadius(size), SPEED * spin);
      if (age % HUM_PERIOD === 0) context.sound('fan', x, y, LOUDNESS, owner, lerp(0.6, 1, spin));
    },
  };
}
