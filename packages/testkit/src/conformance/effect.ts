import { type Command, definePlugin, InputError, World } from '@splodge/kernel';
import { without } from '../without';
import { findDifference } from './difference';
import { countSignals, type Recording } from './recording';

function accepts(world: World, command: Command): boolean {
  try {
    world.check(command);
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/**
 * Whether a plugin makes any difference to a scene. What it keeps is compared with a page that nobody
 * touches, and all else with the same scene played without it, where its tools do nothing.
 */
export function hasEffect(id: string, recording: Recording): boolean {
  const { scene, moments, world } = recording;
  const { plugins } = world;
  const others = without(plugins, [id]);
  const { tools } = new World({ plugins: others });
  // Each finger takes a number, so the fingers must still come down for the rest to be the same.
  const standIn = definePlugin({
    id: 'idle-tools',
    version: '1.0.0',
    setup(context): void {
      for (const tool of world.tools.list())
        if (!tools.find(tool.id)) context.tool({ id: tool.id, down: () => undefined });
    },
  });
  const control = new World({ plugins: [...others, standIn], seed: scene.seed });
  const untouched = new World({ plugins, seed: scene.seed });
  const signals = countSignals(control);

  return moments.some((moment, at) => {
    recording.advance(control, at, (command) => accepts(control, command));
    recording.advance(untouched, at, () => false);
    const expected = { ...untouched.snapshot().parts, ...control.snapshot().parts };
    // The kernel's part is left out, since any touch changes it. A roll of the dice is no effect either.
    const differs = (one: { id: string }): boolean => {
      const [a, b] = [moment.snapshot.parts[one.id], expected[one.id]];
      return findDifference([a.state, a.layers], [b.state, b.layers], one.id) !== undefined;
    };
    return moment.signals !== signals() || plugins.some(differs);
  });
}
