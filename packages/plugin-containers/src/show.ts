import type { DrawList } from '@splodge/kernel';
import {
  createLoad,
  type Load,
  ONE,
  type Paper,
  PIGMENTS,
  pigmentOf,
  ROOM_TEMPERATURE,
  SLOT,
  volumeOf,
} from '@splodge/plugin-paper';
import { type Container, fillOf, vesselOf } from './container';
import { CONTAINER, type ContainerField, STEAMS } from './figures';
import { pressureOf } from './lids';
import { VESSELS } from './vessels';

/** Cells of drink that the eye looks through. */
const SEEN_DEPTH = 3;

/** Units of pigment in a cell³ from which a drink is as dense as paint. */
const DENSE = 1.2;

/** A drink takes an hour to go quite flat. Less fizz than this shows no bubble, and its head is shown in steps. */
const LEAST_FIZZING = 0.06;
const HEAD_STEPS = 256;
/** Goop may dissolve in a drink for minutes, and change its level by far less than shows. */
const FILL_STEPS = 256;

const seen = createLoad();

/** 0xaarrggbb. A wash always shows thinned, so a dense drink is mixed as if it were paint. */
function colourOfDrink(paper: Paper, drink: Load): number {
  const volume = Math.max(1, volumeOf(drink));
  seen.set(drink);
  // Dust sinks, and shows only as it comes to outweigh the water.
  seen[SLOT.dust] = Math.max(0, drink[SLOT.dust] - drink[SLOT.water]);
  if (pigmentOf(drink) > DENSE * volume || drink[SLOT.goop] > 0) {
    seen[SLOT.goop] += Math.min(drink[SLOT.water], (ONE * pigmentOf(drink)) / DENSE);
    for (let k = 0; k < PIGMENTS.length; k++)
      seen[SLOT.tint + k] = Math.min(0x7fffffff, drink[SLOT.tint + k] + drink[SLOT.wash + k]);
  }
  return paper.colourOf(seen, volume / SEEN_DEPTH);
}

/** Only steam and frost show. Any other change would cost a frame in every step, for minutes. */
function seenTemperature(celsius: number): number {
  return celsius > STEAMS[0] ? celsius : celsius < 0 ? -1 : ROOM_TEMPERATURE;
}

/** Adds the containers from the top of the page down, since each is drawn reaching up over those behind it. */
export function showContainers(
  list: DrawList,
  paper: Paper,
  containers: readonly Container[],
): void {
  for (const body of [...containers].sort((a, b) => a.y - b.y)) {
    const { x, y, z, loads, data } = body;
    const { lean, heading, twist, rattle } = data.stance;
    const vessel = vesselOf(body);
    const { frothing, jet, pouring } = data;
    const fizzing = data.fizzing < LEAST_FIZZING ? 0 : data.fizzing;
    const head = Math.round((HEAD_STEPS * data.head) / vessel.capacity) / HEAD_STEPS;
    const fill = Math.round(FILL_STEPS * fillOf(body)) / FILL_STEPS;
    const temperature = seenTemperature(data.temperature);
    const shown = colourOfDrink(paper, loads);
    // biome-ignore format: one row for each part of the record
    const pose: Record<ContainerField, number> = {
      sort: VESSELS.indexOf(vessel), seed: body.owner, x, y, z, lean, heading, twist, rattle,
      fill, colour: shown & 0xffffff, cover: (shown >>> 24) / 255, temperature,
      head, fizzing, frothing, jet, pouring,
      sealed: data.lid === '' ? 0 : 1, pressure: pressureOf(body),
    };
    list.add(CONTAINER, pose);
  }
}
