import { DT } from '@splodge/kernel';
import type { air as airPlugin } from '@splodge/plugin-air';
import type { tilt as tiltPlugin } from '@splodge/plugin-tilt';
import type { Weather } from '../api';
import type { Dissolving } from '../chemistry/dissolving';
import { Fizzing } from '../chemistry/fizzing';
import { SheetChemistry } from '../chemistry/sheet-chemistry';
import { SheetMixing } from '../chemistry/sheet-mixing';
import { SaltStars } from '../colour/salt-stars';
import type { Internals } from '../internals';
import { BEAT, HOLD_SCALE, SLOPE_X, SLOPE_Y } from '../kernels/constants';
import type { Drops } from '../loads/drops';
import { SLOT } from '../loads/load';
import { cockleOfPaper } from '../sheet/grain';
import { Occupancy } from '../sheet/occupancy';
import { Goop, wakeAllGoop } from './goop';
import { createRivulets } from './rivulets';
import { Setting } from './setting';
import { Skating } from './skating';
import { SlightCreep } from './slight-creep';
import { beatOf } from './turns';
import { Water } from './water';
import { Wind } from './wind';

/** Resting goop is woken when the slope has changed by this much. */
const SLOPE_THAT_WAKES = 0.01;
/** No drop stays up longer than this many steps. */
const LONGEST_FLIGHT = 600;

/** Moves the sheet on with each step and each skip. A sheet at rest does none of this work. */
export function registerStepping(internals: Internals, drops: Drops, dissolving: Dissolving): void {
  const { context, crowding, hooks, sheet } = internals;
  const { active, params, pushX, pushY, drying } = context.scratch;
  const weather: Weather = { slopeX: 0, slopeY: 0, pushX, pushY, drying };
  const tilt = context.optional<typeof tiltPlugin>('tilt');
  const air = context.optional<typeof airPlugin>('air');
  const wind = air && new Wind(internals, air);
  const gather = createRivulets();
  const water = new Water(internals);
  const stars = new SaltStars(internals);
  const skating = new Skating(internals);
  const setting = new Setting(internals);
  const slight = new SlightCreep(internals);
  const goop = new Goop(internals, setting, slight);
  const occupancy = new Occupancy(context, internals.layers, internals.kernels, internals.ledger);
  const fizzing = new Fizzing(context);
  const chemistry = new SheetChemistry(internals, dissolving, fizzing);
  const mixing = new SheetMixing(internals);
  context.on(context.hooks.show, (list) => fizzing.show(list));

  const isAwake = (): boolean =>
    sheet.water.isAwake || sheet.goop.isAwake || sheet.film.isAwake || sheet.dust.isAwake;
  const cockle = cockleOfPaper();
  const resetWeather = (): void => {
    pushX.set(cockle.across);
    pushY.set(cockle.down);
    drying.fill(1);
    params.set(internals.stocks.scales, HOLD_SCALE);
  };

  const flow = (): void => {
    water.choose(weather);
    wind?.push(weather, active);
    hooks.weather.call(weather);
    if (weather.slopeX !== 0 || weather.slopeY !== 0 || air?.fastest) gather(weather, active);
    water.flow();
  };
  const runSlowProcesses = (beat: number): void => {
    water.soak(weather, beat);
    mixing.step(beat);
    stars.step(beat);
    skating.step(beat);
    goop.step(SLOT.goop, beat);
    goop.age(beat);
    dissolving.step(beat);
    chemistry.step(beat);
    goop.ignoreWear();
  };

  context.onStep('matter', () => {
    drops.step();
    if (isAwake()) crowding.measure();
    else crowding.clear();
    if (crowding.sitsOut()) return;
    const beat = beatOf(crowding.step);
    const isFlowing = crowding.step % BEAT === 0;
    if (!isFlowing) wind?.blowDust(beat);
    weather.slopeX = tilt?.slope.x ?? 0;
    weather.slopeY = tilt?.slope.y ?? 0;
    hooks.slope.call(weather);
    const { slope } = context.state;
    if (
      Math.abs(weather.slopeX - slope[0]) + Math.abs(weather.slopeY - slope[1]) >
      SLOPE_THAT_WAKES
    ) {
      slope[0] = weather.slopeX;
      slope[1] = weather.slopeY;
      wakeAllGoop(internals);
    }
    if (isFlowing) slight.step(beat);
    else setting.step(beat);
    const mayHurry = !isFlowing && setting.needsWeather(beat);
    const isBusy = isAwake();
    if (!isBusy && !mayHurry) return;
    resetWeather();
    params[SLOPE_X] = weather.slopeX;
    params[SLOPE_Y] = weather.slopeY;
    if (isFlowing) {
      if (beat % crowding.flowTurns === 0) flow();
      // A beat later than the water, so that in a crowd no step has both.
      goop.step(SLOT.film, crowding.creepTurns > 1 ? beat + 1 : beat);
    } else {
      wind?.hurryDrying(weather, beat, mayHurry);
      hooks.weather.call(weather);
      if (mayHurry) setting.noticeHaste();
      if (isBusy) runSlowProcesses(beat);
    }
    occupancy.step(crowding.step);
  });

  // What clears the table acts on the whole page, and is over in a few seconds.
  context.on(context.hooks.clearTable, () => {
    context.state.sinceEyeCaught = 0;
  });

  context.on(context.hooks.skip, (seconds) => {
    for (let left = Math.min(LONGEST_FLIGHT, seconds / DT); left >= 1; left--) drops.step();
    context.state.sinceEyeCaught = 0;
    crowding.clear();
    resetWeather();
    [params[SLOPE_X], params[SLOPE_Y]] = context.state.slope;
    mixing.skip(seconds);
    // Chemistry runs before the page dries, so that solutes react, and after, so that they evaporate.
    chemistry.skip(seconds / 2);
    stars.skip(seconds);
    water.skip(seconds);
    chemistry.skip(seconds / 2);
    goop.skip(seconds);
    occupancy.reviewAll();
  });
}
