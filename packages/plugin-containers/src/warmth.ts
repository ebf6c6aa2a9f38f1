import { clamp, easeShare } from '@splodge/math';
import type { Heat } from '@splodge/plugin-heat';
import type { Living } from '@splodge/plugin-living';
import {
  createLoad,
  type Paper,
  ROOM_TEMPERATURE,
  SLOT,
  setTemperature,
} from '@splodge/plugin-paper';
import { type Container, fillOf } from './container';

/** Time constants in seconds: of a full cup's cooling, and of the paper's warming round it. Tuned to a child's patience. */
const COOLING = 60;
const WARMING = 1;
/** The share of that cooling time which an empty cup takes. */
const EMPTY_SHARE = 0.15;
/** °C from the room. Nearer than this the paper is left asleep, and nearer than the second there is no difference. */
const FELT = 15;
const SAME = 0.05;
/** Cells beyond its foot that it warms. */
const HALO = 6;
/** The share of the warmth round a cup that reaches its dough, so that a hair dryer proves it and does not kill it. */
const THROUGH_THE_SIDE = 0.33;
const BOILING = 100;
/** The share of its water that an open cup loses in the oven. */
const BOILED_OFF = 0.2;

/** Newton's cooling: T − room shrinks e-fold in a time that grows with the fill. */
export function cool(body: Container, seconds: number): void {
  const { data } = body;
  const above = data.temperature - ROOM_TEMPERATURE;
  // What is spilt takes its warmth from the load.
  setTemperature(body.loads, data.temperature);
  if (above === 0) return;
  const lost = above * easeShare(seconds, COOLING * Math.max(EMPTY_SHARE, fillOf(body)));
  data.temperature = Math.abs(above) < SAME ? ROOM_TEMPERATURE : data.temperature - lost;
}

/** Call it once in so many `steps`. */
export function warmPaper(heat: Heat, { x, y, z, radius, data }: Container, steps: number): void {
  if (z === 0 && Math.abs(data.temperature - ROOM_TEMPERATURE) > FELT)
    heat.warm(x, y, radius + HALO, data.temperature, WARMING / steps);
}

/** Dough feels the cup's own warmth, or a share of what is blown at it. */
export function prove(living: Living, heat: Heat, body: Container, seconds: number): void {
  const { data, loads, x, y } = body;
  if (loads[SLOT.goop] === 0) return;
  const around =
    ROOM_TEMPERATURE + THROUGH_THE_SIDE * (heat.temperatureAt(x, y) - ROOM_TEMPERATURE);
  data.risen = living.prove(loads, data.risen ?? 0, Math.max(data.temperature, around), seconds);
}

/** The oven or the freezer has brought it to so many °C. */
export function bake(paper: Paper, { data, loads }: Container, celsius: number): void {
  data.temperature = clamp(celsius, -BOILING, BOILING);
  paper.cookLoad(loads, celsius, 'cooking');
  if (celsius <= BOILING || data.lid !== '') return;
  const steam = createLoad();
  steam[SLOT.water] = Math.floor(BOILED_OFF * loads[SLOT.water]);
  loads[SLOT.water] -= steam[SLOT.water];
  paper.discard(steam, 'drying');
}
