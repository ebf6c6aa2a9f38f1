import { World } from '@splodge/kernel';
import { paper } from '@splodge/plugin-paper';
import { lineUp, type PluginFlags } from './plugins/line-up';

export async function list({ json, ...flags }: PluginFlags & { json?: boolean }): Promise<void> {
  const { plugins } = await lineUp(flags);
  const world = new World({ plugins });
  const byId = <T extends { id: string }>(entries: readonly T[]): T[] =>
    [...entries].sort((a, b) => (a.id < b.id ? -1 : 1));
  const catalogue = {
    plugins: byId(world.plugins).map(({ id, version, requires = {} }) => ({
      id,
      version,
      requires,
    })),
    tools: world.tools.list().map(({ id }) => ({ id })),
    kinds: world.kinds.list().map(({ id, fields = {} }) => ({ id, fields: Object.keys(fields) })),
    materials: byId(world.api(paper).materials.list()).map(({ id, form, colour }) => ({
      id,
      form,
      colour,
    })),
  };
  const lines = Object.entries(catalogue).map(
    ([title, entries]) => `${title}: ${entries.map(({ id }) => id).join(', ')}`,
  );
  console.log(json ? JSON.stringify(catalogue, null, 2) : lines.join('\n'));
}
