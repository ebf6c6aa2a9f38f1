import * as v from 'valibot';
import { type Kind, PLACE_FIELDS } from './commands';
import { field, parseFields } from './fields';
import { Fingers, TOUCH_FIELDS } from './fingers';
import type { Gesture, Tool } from './gesture';
import { checkName, type Names, reserveName } from './names';
import type { Plugin } from './plugin';
import { sayRanOut } from './refusal';
import type { Registry } from './registry';

export const CORE_ID = 'kernel';
/** A year, in seconds. */
const LONGEST_SKIP = 365 * 24 * 3600;

export interface CoreState extends Names {
  step: number;
  lastOwner: number;
  /** How many fingers have come down with the rainbow. Each starts one band further on. */
  rainbows: number;
  gestures: Gesture[];
  liftedAt?: number;
}

/** The kernel's own state and commands, kept like any plugin's. */
export function corePlugin(tools: Registry<Tool>, kinds: Registry<Kind>): Plugin<void, CoreState> {
  return {
    id: CORE_ID,
    version: '1.0.0',
    state: () => ({ step: 0, lastOwner: 0, rainbows: 0, named: {}, gestures: [] }),
    setup(context) {
      const fingers = new Fingers(context.state, tools, context.newOwner, (gesture) =>
        sayRanOut(context, gesture),
      );
      context.onStep('tools', () => fingers.step());
      context.command({
        id: 'touch',
        fields: TOUCH_FIELDS,
        check: (touch) => fingers.check(touch),
        run: (touch) => fingers.touch(touch),
      });
      context.command({
        id: 'vouch',
        fields: { fingers: v.array(TOUCH_FIELDS.finger) },
        run: (command) => fingers.cancelAllExcept(command.fingers),
      });
      // Lets an undo replay a long stroke without the cost of stepping the whole page.
      context.command({ id: 'hold', fields: {}, run: () => fingers.step() });
      context.command({
        id: 'skip',
        fields: { seconds: field.between(0, LONGEST_SKIP) },
        run: ({ seconds }) => context.hooks.skip.call(seconds),
      });
      // Reserves a name for a later `place`, so that nothing is given it automatically first.
      context.command({
        id: 'reserve',
        fields: { id: field.name },
        check: ({ id }) => checkName(context.state, id, 'id'),
        run: ({ id }) => reserveName(context.state, id),
      });
      context.command({
        id: 'place',
        fields: PLACE_FIELDS,
        moreFields({ kind }) {
          const named = parseFields({ kind: PLACE_FIELDS.kind }, { kind });
          return kinds.get(named.kind, 'kind').fields ?? {};
        },
        check({ id, kind }) {
          if (id) checkName(context.state, id, 'id');
          kinds.get(kind).check?.();
        },
        run(placing) {
          if (placing.id) reserveName(context.state, placing.id);
          const kind = kinds.get(placing.kind);
          kind.place({ ...placing, kind: kind.id, id: placing.id ?? context.newName(kind.id) });
        },
      });
    },
  };
}
