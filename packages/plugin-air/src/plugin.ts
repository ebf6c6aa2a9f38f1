import { definePlugin, field, fromPackage } from '@splodge/kernel';
import { hypot, type Vec2 } from '@splodge/math';
import type { tilt } from '@splodge/plugin-tilt';
import manifest from '../package.json';
import type { Air } from './api';
import { fanTool } from './fan';
import { CarriedGas } from './gas';
import { clear, isAwake, wake } from './grid';
import { freshState, LAYERS, SCRATCH } from './state';
import { Stirring } from './stirring';
import { TURN } from './turns';
import { Wind } from './wind';

const BREEZE = field.between(-600, 600);
/** Cells/s down a slope of 1. Tuned so that smoke and smells drift on a tilt, and no flame goes out. */
const DRAUGHT = 30;
/** A gas's turns between two looks at whether it has become steady. */
const RESTING_PERIOD = 8;

/** In a class, since a getter in a literal makes the engine look up every field of it slowly. */
class Readings {
  constructor(private readonly state: ReturnType<typeof freshState>) {}

  get breeze(): Readonly<Vec2> {
    return this.state.breeze;
  }

  get fastest(): number {
    const { gust, steady } = this.state;
    return gust + hypot(steady.x, steady.y);
  }
}

export const air = definePlugin({
  id: 'air',
  ...fromPackage(manifest),
  layers: LAYERS,
  scratch: SCRATCH,
  state: freshState,

  setup(context): Air {
    const { state, hooks } = context;
    const slope = context.optional<typeof tilt>('tilt')?.slope ?? { x: 0, y: 0 };
    const wind = new Wind(context);
    const stirring = new Stirring(wind, state);
    const gases: CarriedGas[] = [];
    const here: Vec2 = { x: 0, y: 0 };

    const settle = (): void => {
      const x = state.breeze.x + DRAUGHT * slope.x;
      const y = state.breeze.y + DRAUGHT * slope.y;
      if (x === state.steady.x && y === state.steady.y) return;
      state.steady.x = x;
      state.steady.y = y;
      for (const gas of gases) if (gas.isAwake) wake(gas.layer);
    };

    const carryGases = (steps: number): void => {
      const { before } = context.scratch;
      const isStirred = isAwake(wind.x);
      const mayRest = !isStirred && context.clock.step % (RESTING_PERIOD * steps) < steps;
      for (let at = 0, isTraced = false; at < gases.length; at++) {
        const gas = gases[at];
        if (gas.steps !== steps || !(isStirred ? gas.isAwake : gas.isChanging)) continue;
        if (!isTraced) wind.trace(steps);
        isTraced = true;
        if (mayRest) before.set(gas.layer.data);
        gas.step(hypot(state.steady.x, state.steady.y));
        if (mayRest) gas.restIfSteady(before);
      }
    };

    context.onStep('fields', () => {
      settle();
      const { step } = context.clock;
      // Between the steps in which water flows.
      if ((step + 1) % TURN.usual !== 0) return;
      stirring.blowPuffs();
      wind.step();
      carryGases(TURN.usual);
      // Between the turns of a gentle wind.
      if ((step + 1) % TURN.slow !== 0) carryGases(TURN.slow);
      clear(wind.inflow);
    });
    context.on(hooks.motion, (motion) => stirring.follow(motion));
    context.onContact('observers', (contact) => stirring.puff(contact));
    context.on(hooks.skip, (seconds) => {
      state.puffs.length = 0;
      clear(wind.inflow);
      wind.skip(seconds);
      for (const gas of gases) gas.skip(seconds);
    });
    context.on(hooks.look, ({ rect: [left, top, width, height], readings }) => {
      wind.at(left + width / 2, top + height / 2, here);
      readings.wind = [here.x, here.y];
    });
    context.tool(fanTool(context, stirring));
    context.command({
      id: 'breeze',
      // Not x first: the engine would share this record's shape with every vector, and box their numbers.
      fields: { y: BREEZE, x: BREEZE },
      run({ x, y }) {
        state.breeze = { x, y };
        settle();
      },
    });

    const methods: Omit<Air, keyof Readings> = {
      gases,
      windAt: (x, y, out) => wind.at(x, y, out),
      windIn: (square, out) => wind.in(square, out),
      speedAt: (x, y) => hypot(wind.at(x, y, here).x, here.y),
      blow: (x, y, radius, speed) => stirring.blow(x, y, radius, speed),
      push: (x, y, radius, vx, vy) => stirring.push(x, y, radius, vx, vy),
      carry(layer, options) {
        const gas = new CarriedGas(wind, layer, options);
        gases.push(gas);
        // Noses add gases up, and a sum must not depend on which plugin was loaded first.
        gases.sort((a, b) => (a.layer.id < b.layer.id ? -1 : 1));
        return gas;
      },
    };
    return Object.assign(new Readings(state), methods);
  },
});
