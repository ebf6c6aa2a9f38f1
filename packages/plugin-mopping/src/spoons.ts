import { type Context, SHOW_STAGE } from '@splodge/kernel';
import { cos, exp, hypot, sin, type Vec2 } from '@splodge/math';
import type { Bodies, Body } from '@splodge/plugin-bodies';
import { createLoad, type Load, type Paper, volumeOf } from '@splodge/plugin-paper';
import { SPOONFUL } from './figures';

export interface SpoonsState {
  /** What is in each spoon that a finger holds, by its id. */
  spoonfuls: { id: string; loads: Load }[];
}

/** Cells of depth that a bowl holds, over a disc of the spoon's radius. */
const HEAPED = 2.5;
/** What is under the bowl falls e-fold as it slides this many cells. */
const SCOOP = 4;
/** In the spoon's radii: how wide it scoops, and how wide what it tips out lands. */
const [SCOOPS, TIPS] = [1.2, 1.4];

/** A spoon's bowl is at the back of its spine. */
function bowlOf({ x, y, angle, halfLength }: Body): Vec2 {
  return { x: x - 0.86 * halfLength * cos(angle), y: y - 0.86 * halfLength * sin(angle) };
}

const areaOf = ({ radius }: Body): number => Math.PI * radius * radius;

/** Whatever counts as a spoon scoops while a finger drags it, and tips out where the finger lets go. */
export function registerSpoons(context: Context<SpoonsState>, loose: Bodies, paper: Paper): void {
  const { state, hooks } = context;
  const spoons = loose.follow((body): body is Body => context.countsAs(body, 'spoon'));
  const uptake = { water: 0, goop: 0, dust: 0, colour: 0 };
  const heldBy = ({ id }: Body): Load | undefined =>
    state.spoonfuls.find((one) => one.id === id)?.loads;

  context.onContact(
    'paper',
    ({ owner, sweptX, sweptY }) => {
      for (const spoon of spoons) {
        if (spoon.owner !== owner || spoon.holder === 0 || spoon.z > 0) continue;
        const loads = heldBy(spoon) ?? createLoad();
        if (!heldBy(spoon)) state.spoonfuls.push({ id: spoon.id, loads });
        const { x, y } = bowlOf(spoon);
        const swept = hypot(sweptX, sweptY);
        const scoops = Math.ceil(swept / spoon.radius);
        for (let left = scoops - 1; left >= 0 && volumeOf(loads) < HEAPED * areaOf(spoon); left--) {
          uptake.water = uptake.goop = uptake.dust = 1 - exp(-swept / scoops / SCOOP);
          const behind = left / scoops;
          paper.pickUp(
            x - behind * sweptX,
            y - behind * sweptY,
            SCOOPS * spoon.radius,
            loads,
            uptake,
          );
        }
      }
    },
    { before: ['paper'] },
  );

  context.onStep(
    'things',
    () => {
      for (let at = state.spoonfuls.length - 1; at >= 0; at--) {
        const { id, loads } = state.spoonfuls[at];
        const spoon = spoons.find((one) => one.id === id);
        if (spoon?.holder) continue;
        if (spoon) {
          const { x, y } = bowlOf(spoon);
          paper.print(x, y, TIPS * spoon.radius, loads, 1);
        }
        paper.discardAll(state.spoonfuls.splice(at, 1), 'put-away');
      }
    },
    { after: ['bodies'] },
  );

  context.on(paper.hooks.census, (count) => count(state.spoonfuls));
  context.on(
    hooks.show,
    (list) => {
      for (const spoon of spoons) {
        const loads = heldBy(spoon);
        if (!loads) continue;
        const colour = paper.colourOf(loads, areaOf(spoon) / 4);
        const fullness = Math.min(1, volumeOf(loads) / (HEAPED * areaOf(spoon)));
        const look = { colour: colour & 0xffffff, cover: (colour >>> 24) / 255, fullness };
        list.add(SPOONFUL, { ...spoon, ...bowlOf(spoon), ...look });
      }
    },
    SHOW_STAGE.draped,
  );
}
