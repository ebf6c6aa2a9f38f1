import { InputError } from '@splodge/kernel';
import type { Scene } from '@splodge/scene';
import { findViewFaults } from '@splodge/testkit/faults';
import { InputErrors } from '../failure';
import type { LineUp } from './line-up';

interface Options {
  readonly scene?: Scene;
  /** For `shot`, which draws what it can and then prints those errors with their stacks. */
  readonly allowsDrawErrors?: boolean;
}

/** Refuses given plugins that would leave something blank, silent or dead. Ours are checked by our tests. */
export async function checkViews(
  { plugins, givenPlugins, givenViews }: LineUp,
  { scene, allowsDrawErrors }: Options = {},
): Promise<void> {
  const ids = [...givenPlugins.keys(), ...givenViews.keys()].filter((id) =>
    plugins.some((plugin) => plugin.id === id),
  );
  if (ids.length === 0) return;
  const ours = (await import('@splodge/preset/view')).views;
  const views = [
    ...ours.filter(({ id }) => !givenViews.has(id)),
    ...[...givenViews.values()].map(({ value }) => value),
  ];
  const errors = (await findViewFaults({ plugins, views, ids, scene }))
    .filter(({ isDrawError }) => !(isDrawError && allowsDrawErrors))
    .map(({ place, reason }) => new InputError(reason, place));
  if (errors.length > 0) throw new InputErrors(errors);
}
