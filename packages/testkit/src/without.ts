import { choosePlugins, type Plugin } from '@splodge/kernel';

/** The plugins that can still run once these are taken away. */
export function without(plugins: readonly Plugin[], ids: readonly string[]): Plugin[] {
  return plugins.filter(
    ({ id }) => !choosePlugins(plugins, [id]).some((one) => ids.includes(one.id)),
  );
}
