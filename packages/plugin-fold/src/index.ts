import { DT, definePlugin, fromPackage, PAGE_HEIGHT, SHOW_STAGE } from '@splodge/kernel';
import { smoothstep } from '@splodge/math';
import type { bodies as bodiesPlugin } from '@splodge/plugin-bodies';
import { paper } from '@splodge/plugin-paper';
import manifest from '../package.json';
import { FLAP } from './figures';
import { CREASE } from './half';
import { Print } from './print';

/** The steps at which the flap starts to turn, lies shut, starts back and lies flat, and things are down again. */
const AT = { turning: 14, shut: 54, opening: 80, flat: 124, over: 140 } as const;
/** It is rubbed once in this many steps while it is shut. */
const RUB_PERIOD = 5;
/** Cells above the paper at which loose things wait. */
const HELD_AT = 70;
/** Below the page's own stage, so that a skip finishes the fold before it dries anything. */
const FIRST = -10;

/** From 0 up to 1 between the first two steps, and down again between the last two. */
function riseAndFall(step: number, from: number, up: number, down: number, to: number): number {
  return Math.min(smoothstep((step - from) / (up - from)), smoothstep((to - step) / (to - down)));
}

export const fold = definePlugin({
  id: 'fold',
  ...fromPackage(manifest),
  /** Steps into the fold, or 0 while there is none. */
  state: () => ({ step: 0 }),

  setup(context) {
    const { state, hooks } = context;
    const sheet = context.require(paper);
    const bodies = context.optional<typeof bodiesPlugin>('bodies');
    const print = new Print(sheet);
    const seed = (): number => Math.floor(0x10000 * context.dice.roll());
    const say = (voice: string): void => context.sound(voice, CREASE, PAGE_HEIGHT / 2, 0.3);

    const holdThingsUp = (): void => {
      const height = HELD_AT * riseAndFall(state.step, 0, AT.turning + 8, AT.flat - 12, AT.over);
      for (const body of bodies?.all() ?? []) {
        if (body.holder !== 0 || body.flung || body.glue > 0 || body.inside) continue;
        // One that was in the air already comes down to the others, and does not jump there.
        body.z = Math.max(height, body.z - HELD_AT / 8);
        body.vx = body.vy = body.vz = body.spin = 0;
        body.awake = true;
      }
    };

    const advance = (): void => {
      // In every step, since a child can put an animal down at any time.
      hooks.clearTable.call();
      const step = ++state.step;
      holdThingsUp();
      if (step === AT.turning || step === AT.opening) say('fold-turn');
      if (step === AT.shut) {
        say('fold-rub');
        print.gather();
      } else if (step === AT.opening) print.part(seed());
      else if (step === AT.opening - 1) print.draw(seed());
      else if (step > AT.shut && step < AT.opening && step % RUB_PERIOD === 0) print.rub(seed());
      if (step === AT.over) state.step = 0;
    };

    context.command({
      id: 'fold',
      fields: {},
      run() {
        if (state.step === 0) advance();
      },
    });
    context.onStep('things', () => state.step > 0 && advance(), { after: ['bodies'] });
    context.on(
      hooks.skip,
      (seconds) => {
        for (let left = seconds; state.step > 0 && left >= DT; left -= DT) advance();
      },
      FIRST,
    );
    context.on(
      hooks.show,
      (list) => {
        if (state.step === 0) return;
        list.add(FLAP, {
          shut: riseAndFall(state.step, AT.turning, AT.shut, AT.opening, AT.flat),
          colour: Number.parseInt(sheet.stock.colour.slice(1), 16),
        });
      },
      SHOW_STAGE.flat,
    );
  },
});
