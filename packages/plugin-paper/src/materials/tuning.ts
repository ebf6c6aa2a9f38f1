import { field } from '@splodge/kernel';
import * as v from 'valibot';
import { wakeAllGoop } from '../flow/goop';
import type { Internals } from '../internals';

const VALUE = v.union([field.between(-1e9, 1e9), v.boolean(), field.colour]);

/** The `tune` command, which changes a material's properties on this page alone. */
export function registerTuning(internals: Internals): void {
  const { context, palette, sheet } = internals;
  let { tuned } = context.state;
  const redraw = (): void => {
    tuned = context.state.tuned;
    for (const layer of [sheet.goopMaterial, sheet.dustMaterial]) layer.touchAll();
  };
  context.command({
    id: 'tune',
    fields: { material: field.name, set: v.record(v.string(), VALUE) },
    check: ({ material, set }) => palette.checkTuning(material, set),
    run({ material, set }) {
      palette.tune(material, set);
      wakeAllGoop(internals);
      redraw();
    },
  });
  context.on(context.hooks.restored, () => {
    if (tuned || context.state.tuned) redraw();
  });
}
