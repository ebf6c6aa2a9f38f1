import { asRecord, field, InputError, parseFields } from '@splodge/kernel';
import * as v from 'valibot';

export const SCENE_VERSION = 1;
/** Up to a day. */
export const sceneSeconds: v.GenericSchema<number> = field.between(0, 86_400);

export interface SceneStep {
  /** Seconds from the start; 0 if left out. */
  readonly at?: number;
  readonly do: string;
  readonly [field: string]: unknown;
}

/** What happens on a page, and when. */
export interface Scene {
  readonly splodge: typeof SCENE_VERSION;
  /** One sentence on what it shows. */
  readonly about?: string;
  readonly seed?: number;
  readonly seconds: number;
  readonly plugins?: readonly string[];
  readonly steps: readonly SceneStep[];
}

const SCENE_FIELDS = {
  splodge: v.literal(SCENE_VERSION),
  about: v.optional(v.string()),
  seed: v.optional(v.pipe(v.number(), v.safeInteger('expected a whole number'))),
  seconds: sceneSeconds,
  plugins: v.optional(v.array(field.name)),
  steps: v.optional(v.array(v.unknown()), []),
};

/** Checks the scene's own fields. Its steps are checked later, against the plugins of a world. */
export function checkScene(input: unknown): Scene {
  const { splodge } = asRecord(input);
  if (typeof splodge === 'number' && splodge > SCENE_VERSION) {
    throw new InputError(
      `this scene is version ${splodge}, and this Splodge reads up to ${SCENE_VERSION}; update Splodge`,
      'splodge',
    );
  }
  return parseFields(SCENE_FIELDS, input) as Scene;
}
