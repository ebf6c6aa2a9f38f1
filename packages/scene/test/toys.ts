import { DT, definePlugin, InputError, throwVelocity } from '@splodge/kernel';
import { runScene, startScene } from '../src';

/** Pucks that slide for ever and ring as they pass x = 100, a tool that keeps notes, and a dice roll. */
const pucks = definePlugin({
  id: 'pucks',
  version: '1.0.0',
  state: () => ({ pucks: [], notes: [], roll: 0 }),
  setup(context) {
    const { state } = context;
    const note = (phase) => (gesture) => {
      const { x, y, finger, size, colour } = gesture;
      const thrown = throwVelocity(gesture, { x: 0, y: 0 }).x;
      state.notes.push({ phase, step: context.clock.step, x, y, finger, size, colour, thrown });
    };
    const [down, move, up, cancel] = ['down', 'move', 'up', 'cancel'].map(note);
    context.tool({ id: 'pen', down, move, up, cancel });
    context.kind({
      id: 'puck',
      place({ id, x, y, vx }) {
        if (state.pucks.length === 3) throw new InputError('there is no room for it');
        state.pucks.push({ id, x, y, vx });
      },
    });
    context.onStep('things', () => {
      state.roll = context.dice.words[0];
      for (const puck of state.pucks) {
        if (puck.x < 100 && puck.x + puck.vx * DT >= 100) context.emit('rang', puck.id, 'puck');
        puck.x += puck.vx * DT;
      }
    });
    context.on(context.hooks.look, (look) => {
      for (const puck of state.pucks) look.add({ ...puck, kind: 'puck', z: 0, vy: 0, radius: 1 });
    });
    return state;
  },
});

const bell = definePlugin({
  id: 'bell',
  version: '1.0.0',
  requires: { pucks: '^1.0.0' },
  setup: (context) =>
    context.command({ id: 'ring', fields: {}, run: () => context.emit('rang', 'bell', 'bell') }),
});

const plugins = [pucks, bell];
export const puck = (more = {}) => ({ do: 'place', kind: 'puck', x: 10, y: 20, ...more });
const scene = (steps, more = {}) => ({ splodge: 1, seconds: 1, steps, ...more });
export const run = (steps, more = {}) => runScene(scene(steps, more), { plugins });
export const start = (steps, more = {}, from = undefined) =>
  startScene(scene(steps, more), { plugins, from });
export const notesOf = (player) => player.playTo().world.api(pucks).notes;
