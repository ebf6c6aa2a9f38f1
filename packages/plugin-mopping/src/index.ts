import {
  definePlugin,
  fromPackage,
  lullTurns,
  SHOW_STAGE,
  STEPS_PER_SECOND,
} from '@splodge/kernel';
import { exp, hypot, pow, turnsFor } from '@splodge/math';
import { type BodiesEvent, type Body, bodies } from '@splodge/plugin-bodies';
import {
  createLoad,
  LOAD_SIZE,
  type Load,
  ONE,
  paper,
  SLOT,
  volumeOf,
} from '@splodge/plugin-paper';
import manifest from '../package.json';
import { Cloth } from './cloth';
import { PATCHES, STAINS } from './figures';
import { registerSpoons, type SpoonsState } from './spoons';

/** What is under a cloth falls e-fold as it slides this many cells, so one wipe leaves under 1 %. */
const WIPE = 8;
/** Every so many steps a cloth takes this share of what it lies on. */
const SOAKS_EVERY = 6;
const SOAKED = 0.3;
/** Several cloths do so less often, and take more each time. Only water runs in from beyond them meanwhile. */
const CROWD = { each: 1, mostTurns: 16, mostNearWater: 8 } as const;
/** Steps after which a cloth that is left alone soaks only near water. It would go on draining a pool of slime for ever. */
const CLOGS_IN = 20 * STEPS_PER_SECOND;
/** Seconds in which the water in a cloth falls e-fold. */
const DRIES_IN = 30;
/** Cells³ of water that keep a cloth from burning. */
const SODDEN = 60;
/** Cells. A cloth that is higher than this is not on the paper. */
const LIFTED = 1;

interface MoppingState extends SpoonsState {
  /** The patches of each cloth that has lain on the paper, by its id. */
  cloths: { id: string; loads: Load }[];
  /** Steps since a finger was down or a cloth moved. */
  leftFor: number;
}

export const mopping = definePlugin({
  id: 'mopping',
  ...fromPackage(manifest),
  state: (): MoppingState => ({ cloths: [], leftFor: 0, spoonfuls: [] }),

  setup(context): void {
    const { state, clock, hooks } = context;
    const loose = context.require(bodies);
    const sheet = context.require(paper);
    registerSpoons(context, loose, sheet);
    const cloth = new Cloth(sheet);
    const cloths = loose.follow((body): body is Body => loose.madeOf(body)?.absorbs === true);
    const { water } = sheet.sheet;

    const heldBy = (id: string): Load | undefined =>
      state.cloths.find((one) => one.id === id)?.loads;
    const soak = (body: Body, x: number, y: number, share: number): void => {
      if (body.z > LIFTED) return;
      let loads = heldBy(body.id);
      if (!loads) {
        loads = createLoad(PATCHES);
        state.cloths.push({ id: body.id, loads });
      }
      cloth.soak(body, x, y, loads, share);
    };
    const isNearWater = ({ x, y, radius, halfLength }: Body): boolean =>
      water.isAwakeNear(x, y, radius + halfLength);
    const dry = (seconds: number): void => {
      for (const { loads } of state.cloths) cloth.dry(loads, 1 - exp(-seconds / DRIES_IN));
    };

    context.on(loose.hooks.isWet, ({ id }) => {
      const loads = heldBy(id);
      let water = 0;
      for (let at = SLOT.water; loads && at < loads.length; at += LOAD_SIZE) water += loads[at];
      return water > SODDEN * ONE || undefined;
    });
    // Before the paper reads the press, or the cloth would push the puddle ahead of itself.
    context.onContact(
      'paper',
      ({ owner, x, y, sweptX, sweptY }) => {
        for (const body of cloths) {
          if (body.owner !== owner) continue;
          const swept = hypot(sweptX, sweptY);
          const wipes = Math.ceil(swept / body.radius);
          for (let left = wipes - 1; left >= 0; left--)
            soak(
              body,
              x - (sweptX * left) / wipes,
              y - (sweptY * left) / wipes,
              1 - exp(-swept / wipes / WIPE),
            );
        }
      },
      { before: ['paper'] },
    );
    context.onStep(
      'things',
      () => {
        if (cloths.length === 0) return;
        const isHandled = clock.gestures.length > 0 || cloths.some(({ awake }) => awake);
        state.leftFor = isHandled ? 0 : Math.min(CLOGS_IN, state.leftFor + 1);
        const dryTurns = lullTurns(clock) * turnsFor(cloths.length, CROWD.each, CROWD.mostTurns);
        const wetTurns = Math.min(dryTurns, CROWD.mostNearWater);
        for (let at = 0; at < cloths.length; at++) {
          const body = cloths[at];
          const turn = clock.step + at * (SOAKS_EVERY + 1);
          if (turn % (wetTurns * SOAKS_EVERY) !== 0) continue;
          const isWet = isNearWater(body);
          const turns = isWet ? wetTurns : dryTurns;
          if (turn % (turns * SOAKS_EVERY) === 0 && (isWet || state.leftFor < CLOGS_IN))
            soak(body, body.x, body.y, 1 - pow(1 - SOAKED, turns));
        }
        if (clock.step % STEPS_PER_SECOND === 0) dry(1);
      },
      { after: ['bodies'] },
    );
    context.on(hooks.skip, dry);

    context.on(sheet.hooks.census, (count) => count(state.cloths));
    context.onEvent<BodiesEvent>('left', ({ id }) => {
      const at = state.cloths.findIndex((one) => one.id === id);
      if (at >= 0) sheet.discardAll(state.cloths.splice(at, 1), 'put-away');
    });
    context.on(
      hooks.show,
      (list) => {
        for (const body of cloths) {
          const loads = heldBy(body.id);
          if (loads) list.add(STAINS, body, cloth.stainsOf(loads));
        }
      },
      SHOW_STAGE.draped,
    );
    context.on(
      hooks.look,
      (look) => {
        for (const { id, loads } of state.cloths) {
          let mopped = 0;
          for (let at = 0; at < loads.length; at += LOAD_SIZE) mopped += volumeOf(loads, at);
          look.amend(id, { mopped });
        }
      },
      { after: ['bodies'] },
    );
  },
});
