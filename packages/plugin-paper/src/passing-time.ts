import { DT } from '@splodge/kernel';
import type { Weather } from './api';
import { Dissolving } from './dissolving';
import type { Drops } from './drops';
import { Goop } from './goop';
import { cockleOfPaper } from './grain';
import type { Parts } from './parts';
import { Water } from './water';

/** Resting goop is woken when the slope has changed by this much. */
const SLOPE_THAT_WAKES = 0.01;
/** No drop stays up longer than this many steps. */
const LONGEST_FLIGHT = 600;

/** Moves the sheet on with each step and each skip. A sheet at rest does none of this work. */
export function followTime(parts: Parts, drops: Drops): void {
  const { context, hooks, sheet } = parts;
  const { pushX, pushY, drying } = context.scratch;
  const weather: Weather = { slopeX: 0, slopeY: 0, pushX, pushY, drying };
  const water = new Water(parts);
  const goop = new Goop(parts);
  const dissolving = new Dissolving(parts);

  const sleepers = [sheet.water, sheet.goop, sheet.film].map(
    ({ awake }) => new Int32Array(awake.buffer),
  );
  const isAwake = (): boolean => {
    for (let i = 0; i < sleepers.length; i++) {
      for (let four = 0; four < sleepers[i].length; four++)
        if (sleepers[i][four] !== 0) return true;
    }
    return false;
  };
  const cockle = cockleOfPaper();
  const calm = (): void => {
    pushX.set(cockle.x);
    pushY.set(cockle.y);
    drying.fill(1);
  };

  context.onStep('matter', () => {
    drops.step();
    weather.slopeX = weather.slopeY = 0;
    hooks.slope.call(weather);
    const { slope } = context.state;
    if (
      Math.abs(weather.slopeX - slope[0]) + Math.abs(weather.slopeY - slope[1]) >
      SLOPE_THAT_WAKES
    ) {
      slope[0] = weather.slopeX;
      slope[1] = weather.slopeY;
      goop.wakeAll();
    }
    if (!isAwake()) return;
    calm();
    hooks.weather.call(weather);
    water.step(weather);
    dissolving.step();
    goop.step(weather);
  });

  context.on(context.hooks.skip, (seconds) => {
    for (let left = Math.min(LONGEST_FLIGHT, seconds / DT); left >= 1; left--) drops.step();
    calm();
    [weather.slopeX, weather.slopeY] = context.state.slope;
    water.skip(seconds);
    goop.skip(seconds, weather);
  });
}
