import { definePlugin, fromPackage, onceOnPage } from '@splodge/kernel';
import { creatures } from '@splodge/plugin-creatures';
import type { heat } from '@splodge/plugin-heat';
import type { lumps } from '@splodge/plugin-lumps';
import { paper } from '@splodge/plugin-paper';
import { paws } from '@splodge/plugin-paws';
import type { smells } from '@splodge/plugin-smells';
import manifest from '../package.json';
import { type Call, Calls } from './calls';
import { Crowd } from './crowd';
import { CALL_FIGURE } from './figures';
import { Ground } from './ground';
import type { Habitat } from './habitat';
import { Larder } from './larder';
import { Legs } from './legs';
import { SCENT_CELL, Scent } from './scent';
import { skip } from './skip';
import { createAntSpecies } from './species';
import { Steering } from './steering';

export interface Ants {
  /** The trail's strength, from 0 to 1. */
  scentAt(x: number, y: number): number;
}

/** After all else has answered a skip, so that the ants walk on the page as it has become. */
const LAST = 100;
/** Seconds after the table was cleared before any more set out: as long as animals stay off it. */
const CLEARED_SECONDS = 3;

export const ants = definePlugin({
  id: 'ants',
  ...fromPackage(manifest),
  layers: { scent: { type: 'f32', cell: SCENT_CELL } },
  state: () => ({ calls: [] as Call[], scented: 0, turn: 0 }),
  setup(context): Ants {
    const { state, hooks, dice } = context;
    const sheet = context.require(paper);
    const herd = context.require(creatures);
    const ground = new Ground(sheet, context.optional<typeof heat>('heat'));
    const scent = new Scent(context.layers.scent, state, ground);
    const habitat: Habitat = {
      dice,
      ground,
      scent,
      creatures: herd,
      smells: context.optional<typeof smells>('smells'),
      larder: new Larder(sheet, context.optional<typeof lumps>('lumps')),
      crowd: new Crowd(herd),
      legs: new Legs(ground, context.require(paws)),
      steering: new Steering(scent, dice),
      emit: context.emit,
      sound: context.sound,
    };
    const calls = new Calls(state, habitat);

    herd.add(createAntSpecies(habitat));
    context.tool(
      onceOnPage({
        id: 'ants',
        isSpent: () => calls.room <= 0,
        down({ x, y, owner }) {
          calls.call(x, y);
          context.sound('ant-call', x, y, 0.15, owner);
        },
      }),
    );

    context.onStep('things', () => {
      calls.step();
      habitat.crowd.isStale = true;
    });
    context.onStep('fade', () => scent.step());
    context.on(hooks.skip, (seconds) => skip(seconds, habitat, calls), LAST);
    context.on(hooks.clearTable, () => calls.hold(CLEARED_SECONDS));
    context.on(hooks.show, (list) => {
      for (const call of state.calls) list.add(CALL_FIGURE, call);
    });

    return { scentAt: (x, y) => scent.at(x, y) };
  },
});
