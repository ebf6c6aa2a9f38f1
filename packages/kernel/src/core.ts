import * as v from 'valibot';
import { type Kind, PLACE_FIELDS } from './commands';
import { field, parseFields } from './fields';
import { Fingers, TOUCH_FIELDS } from './fingers';
import type { Gesture, Tool } from './gesture';
import type { Plugin } from './plugin';
import type { Registry } from './registry';

export const CORE_ID = 'kernel';
/** A year. */
const LONGEST_SKIP = 365 * 24 * 3600;

export interface CoreState {
  step: number;
  lastOwner: number;
  /** How many of each kind have been given a name. */
  named: Record<string, number>;
  gestures: Gesture[];
}

/** The kernel's own state and commands, kept like any plugin's. */
export function corePlugin(tools: Registry<Tool>, kinds: Registry<Kind>): Plugin<void, CoreState> {
  return {
    id: CORE_ID,
    version: '1.0.0',
    state: () => ({ step: 0, lastOwner: 0, named: {}, gestures: [] }),
    setup(context) {
      const fingers = new Fingers(context.state, tools, context.newOwner);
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
        run: (command) => fingers.vouch(command.fingers),
      });
      context.command({
        id: 'skip',
        fields: { seconds: field.between(0, LONGEST_SKIP) },
        run: ({ seconds }) => context.hooks.skip.call(seconds),
      });
      context.command({
        id: 'place',
        fields: PLACE_FIELDS,
        moreFields({ kind }) {
          const named = parseFields({ kind: PLACE_FIELDS.kind }, { kind });
          return kinds.get(named.kind, 'kind').fields ?? {};
        },
        run(placing) {
          const kind = kinds.get(placing.kind);
          kind.place({ ...placing, kind: kind.id, id: placing.id ?? context.newName(kind.id) });
        },
      });
    },
  };
}
