import { cpSync, existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { choosePlugins, InputError, type Plugin, Registry } from '@splodge/kernel';
import { namesIn, orExplain } from './files';
import { checkViews } from './plugins/check-views';
import { lineUp, type PluginFlags } from './plugins/line-up';
import { rebuildSite } from './plugins/rebuild';
import { inScratch } from './scratch';

interface BuildFlags extends PluginFlags {
  readonly out: string;
  readonly only?: readonly string[];
  readonly sandbox?: boolean;
}

function isEarlierBuild(folder: string): boolean {
  const manifest = join(folder, 'manifest.webmanifest');
  return existsSync(manifest) && readFileSync(manifest, 'utf8').includes('"name":"Splodge"');
}

export async function build({ out, only, sandbox, ...flags }: BuildFlags): Promise<void> {
  if (namesIn(out).length > 0 && !isEarlierBuild(out))
    throw new InputError('has other files in it; name an empty folder, or an earlier build', out);
  const all = await lineUp(flags);
  const known = new Registry<Plugin>('plugin');
  for (const plugin of all.plugins) known.add(plugin);
  const wanted = only?.map((id) => known.get(id, '--only').id);
  const plugins = wanted
    ? choosePlugins(all.plugins, [...wanted, ...all.givenPlugins.keys()])
    : all.plugins;
  await checkViews({ ...all, plugins });

  // A build that fails leaves the last one as it was.
  await inScratch(async (app) => {
    const site = { app, sandbox: sandbox ? join(app, 'sandbox') : undefined, worksOffline: true };
    await rebuildSite({ ...all, plugins }, site);
    orExplain(out, 'written', () => {
      mkdirSync(out, { recursive: true });
      for (const old of ['assets', 'sandbox'])
        rmSync(join(out, old), { recursive: true, force: true });
      cpSync(app, out, { recursive: true });
    });
  });
  const ids = plugins.map(({ id }) => id).sort();
  console.log(`Wrote ${out}, with the plugins ${ids.join(', ')}.`);
}
