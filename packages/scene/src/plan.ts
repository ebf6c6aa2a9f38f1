import {
  asRecord,
  type Command,
  field,
  InputError,
  noSuch,
  parseFields,
  type Rect,
  STEPS_PER_SECOND,
  type World,
  within,
} from '@splodge/kernel';
import * as v from 'valibot';
import { type Scene, sceneSeconds } from './scene';
import { PathGesture, USE_FIELDS } from './use';

/** A checked step of a scene. `step` counts from the scene's start. */
export type Cue = { readonly step: number } & (
  | { readonly command: Command }
  | { readonly gesture: PathGesture }
  | { readonly look: string; readonly rect?: Rect }
);

const extent = field.between(0, 8192);
const LOOK_FIELDS = {
  name: field.name,
  rect: v.optional(
    v.strictTuple([field.reach, field.reach, extent, extent], 'expected [x, y, width, height]'),
  ),
};

export function toSteps(seconds: number): number {
  return Math.round(seconds * STEPS_PER_SECOND);
}

function planStep(input: unknown, index: number, scene: Scene, world: World): Cue {
  const { at: givenAt, do: verb, ...fields } = asRecord(input);
  const { at } = parseFields({ at: v.optional(sceneSeconds, 0) }, { at: givenAt });
  const step = toSteps(at);
  if (step > toSteps(scene.seconds)) {
    throw new InputError(`${at} is after the scene's end at ${scene.seconds} seconds`, 'at');
  }
  const name = parseFields({ do: field.name }, { do: verb }).do.toLowerCase();

  if (name === 'look') {
    const look = parseFields(LOOK_FIELDS, fields);
    return { step, look: look.name, rect: look.rect };
  }
  if (name === 'use') {
    const use = parseFields(USE_FIELDS, fields);
    const gesture = new PathGesture(use, use.finger ?? `use-${world.steps}-${index}`);
    world.check(gesture.touchesAt(0)[0]);
    return { step, gesture };
  }
  if (!world.commandTypes.find(name)) {
    const known = ['look', 'use', ...world.commandTypes.list().map(({ id }) => id)];
    throw new InputError(noSuch('step', name, known), 'do');
  }
  const command = { do: name, ...fields };
  world.check(command);
  return { step, command };
}

/** Two looks or two things with one name would hide each other in the report. */
function checkNames(cues: readonly Cue[]): void {
  const looks = new Set<unknown>();
  const things = new Set<unknown>();
  const claim = (taken: Set<unknown>, name: unknown, place: string): void => {
    if (name !== undefined && taken.has(name))
      throw new InputError(`'${name}' is already used`, place);
    taken.add(name);
  };
  cues.forEach((cue, index) => {
    if ('look' in cue) claim(looks, cue.look, `steps[${index}].name`);
    if ('command' in cue && cue.command.do === 'place')
      claim(things, cue.command.id, `steps[${index}].id`);
  });
}

/** Checks every step against the world before any is run, and returns them in file order. */
export function planScene(scene: Scene, world: World): Cue[] {
  const cues = scene.steps.map((step, index) =>
    within(`steps[${index}]`, () => planStep(step, index, scene, world)),
  );
  checkNames(cues);
  return cues;
}
