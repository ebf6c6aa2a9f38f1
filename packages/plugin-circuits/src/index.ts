import { definePlugin, fromPackage, lullTurns } from '@splodge/kernel';
import { cos, sin, turnsFor, type Vec2 } from '@splodge/math';
import { type Body, bodies, ChangeWatch } from '@splodge/plugin-bodies';
import type { heat } from '@splodge/plugin-heat';
import { paper, ROOM_TEMPERATURE } from '@splodge/plugin-paper';
import manifest from '../package.json';
import { brightnessOf } from './brightness';
import { Chart } from './chart';
import { type Conductor, SheetConductors } from './conductors';
import { LIGHT } from './figures';
import { Network } from './network';
import { SQUARE } from './squares';

export type { Conductor };

/** What happens to a lamp. */
export type CircuitsEvent = 'switched-on' | 'switched-off';

/** A lamp that is alight. */
export interface Light {
  readonly id: string;
  /** 1 for one battery that touches it. */
  readonly brightness: number;
  /** What lies between it and the nearest battery. */
  readonly through: readonly Conductor[];
}

export interface Circuits {
  lights(): readonly Light[];
}

interface CircuitsState {
  lights: Light[];
  /** The layers may hold something, and so must be cleared once the last battery has gone. */
  isCharted: boolean;
}

/** Steps between two searches, while anything changes. */
const SEARCH_EVERY = 6;
/** The same with no lamp to light, when only the magnifying glass shows the result. */
const CHART_EVERY = 30;
/** With more than so many things that conduct, it searches less often. */
const CROWD = { each: 8, mostTurns: 4 } as const;
/** Cells. A thing that is higher than this touches nothing. */
const LIFTED = 4;
/** °C above the room at a brightness of 1, and the seconds in which the paper comes to that. */
const WARMTH = 24;
const WARMS_IN = 0.3;

/** A lamp's globe is at the back of its spine. */
function globeOf({ x, y, angle, halfLength }: Body): Vec2 {
  return { x: x - halfLength * cos(angle), y: y - halfLength * sin(angle) };
}

export const circuits = definePlugin({
  id: 'circuits',
  ...fromPackage(manifest),
  state: (): CircuitsState => ({ lights: [], isCharted: false }),
  layers: { live: { type: 'u8', cell: SQUARE }, current: { type: 'u8', cell: SQUARE } },

  setup(context): Circuits {
    const { state, clock, hooks, layers } = context;
    const loose = context.require(bodies);
    const warmth = context.optional<typeof heat>('heat');
    const sheet = new SheetConductors(context, context.require(paper));
    const network = new Network(sheet);
    const chart = new Chart(layers.live, layers.current);
    const watch = new ChangeWatch(context, sheet.layers);

    const voltsOf = (body: Body): number => loose.madeOf(body)?.volts ?? 0;
    const sources = loose.follow((body): body is Body => voltsOf(body) > 0);
    const lamps = loose.follow((body): body is Body => loose.madeOf(body)?.glows !== undefined);
    const conductors = loose.follow((body): body is Body => {
      const { conducts, volts, glows } = loose.madeOf(body) ?? {};
      return Boolean(conducts || volts || glows);
    });
    const lightOf = ({ id }: Body, lights = state.lights): Light | undefined =>
      lights.find((light) => light.id === id);

    const search = (): void => {
      const things = conductors.filter(({ z }) => z <= LIFTED);
      network.search(things, voltsOf);
      const lit = things.flatMap((thing, at) => {
        const route = lamps.includes(thing) && network.routeTo(at);
        return route ? [{ id: thing.id, route }] : [];
      });
      chart.draw(
        network.reached,
        lit.map(({ route }) => route.points),
      );
      const before = state.lights;
      state.lights = lit.map(({ id, route }) => ({
        id,
        brightness: brightnessOf(route),
        through: route.through,
      }));
      state.isCharted = sources.length > 0;
      for (const lamp of lamps) {
        if (!lightOf(lamp) === !lightOf(lamp, before)) continue;
        const event = lightOf(lamp) ? 'switched-on' : 'switched-off';
        context.sound(event, lamp.x, lamp.y, 0.15, lamp.owner);
        context.emit<CircuitsEvent>(event, lamp.id, lamp.kind);
      }
    };

    context.onStep(
      'things',
      () => {
        if (sources.length === 0 && !state.isCharted) return;
        const period =
          lamps.length > 0 || state.lights.length > 0
            ? SEARCH_EVERY
            : lullTurns(clock) * CHART_EVERY;
        const turns = turnsFor(conductors.length, CROWD.each, CROWD.mostTurns);
        if (clock.step % (turns * period) === 0 && watch.hasChanged(conductors)) search();
        if (state.lights.length === 0) return;
        for (const lamp of lamps) {
          const light = lightOf(lamp);
          if (!light) continue;
          const { x, y } = globeOf(lamp);
          warmth?.warm(
            x,
            y,
            lamp.radius,
            ROOM_TEMPERATURE + WARMTH * Math.sqrt(light.brightness),
            WARMS_IN,
          );
        }
      },
      { after: ['bodies'] },
    );
    context.on(hooks.show, (list) => {
      for (const lamp of lamps) {
        const light = lightOf(lamp);
        if (!light) continue;
        const colour = Number.parseInt(loose.madeOf(lamp)?.glows?.slice(1) ?? '', 16);
        list.add(LIGHT, { ...lamp, ...globeOf(lamp), brightness: light.brightness, colour });
      }
    });
    context.on(
      hooks.look,
      (look) => {
        for (const lamp of lamps) {
          const brightness = lightOf(lamp)?.brightness ?? 0;
          look.amend(lamp.id, { lit: brightness > 0, brightness });
        }
      },
      { after: ['bodies'] },
    );
    return { lights: () => state.lights };
  },
});
