import {
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { InputError, World } from '@splodge/kernel';
import { version } from '../package.json';
import { namesIn, orExplain } from './files';
import { kitContents, shipped } from './plugins/kit';
import { lineUp, type PluginFlags } from './plugins/line-up';
import { caveatFor, packagesAtHand, vendorInto } from './vendor';

interface Manifest {
  scripts: Record<string, string>;
  dependencies: Record<string, string>;
  peerDependencies: Record<string, string>;
  devDependencies: Record<string, string>;
}

/** The id that the template has. */
const STAND_IN = 'my-plugin';
/** Under their real names, npm would take these for the command's own. */
const REAL_NAMES: Record<string, string> = {
  '_package.json': 'package.json',
  _gitignore: '.gitignore',
};
const CLI = '@splodge/cli';

const from = (folder: string, path: string): string =>
  relative(realpathSync(folder), realpathSync(path)).replaceAll(sep, '/');

/** Asks for the versions that this command has. */
function fitManifest(text: string, folder: string, others: readonly string[]): string {
  const manifest: Manifest = JSON.parse(text);
  const { scripts, dependencies, peerDependencies, devDependencies } = manifest;
  const versions: Record<string, string> = { ...kitContents().versions, [CLI]: version };
  for (const list of [dependencies, peerDependencies, devDependencies]) {
    for (const name of Object.keys(list)) if (versions[name]) list[name] = `^${versions[name]}`;
  }
  for (const path of others) scripts.start += ` --plugin ${JSON.stringify(from(folder, path))}`;
  return `${JSON.stringify(manifest, null, 2)}\n`;
}

async function checkId(id: string, flags: PluginFlags): Promise<void> {
  if (!/^[a-z][a-z0-9-]{0,39}$/.test(id))
    throw new InputError(
      `'${id}' cannot be a plugin's id: use up to 40 lower-case letters, digits and hyphens, starting with a letter`,
    );
  const world = new World(await lineUp(flags));
  const taken = {
    plugin: [...world.plugins, { id: 'kernel' }, { id: 'probe' }],
    tool: world.tools.list(),
  };
  for (const [noun, entries] of Object.entries(taken)) {
    if (entries.some((entry) => entry.id === id))
      throw new InputError(`there is already a ${noun} called '${id}'; choose another id`);
  }
}

/** Writes a small, whole plugin to start from. */
export async function scaffold(
  id: string,
  given: string | undefined,
  flags: PluginFlags,
): Promise<void> {
  await checkId(id, flags);
  const folder = given ?? id;
  if (namesIn(folder).length > 0) throw new InputError('is not empty', folder);

  const template = shipped('kit/template');
  orExplain(folder, 'written', () => {
    for (const name of readdirSync(template, { recursive: true, encoding: 'utf8' })) {
      if (!statSync(join(template, name)).isFile()) continue;
      const file = join(folder, REAL_NAMES[name] ?? name);
      const text = readFileSync(join(template, name), 'utf8').replaceAll(STAND_IN, id);
      mkdirSync(dirname(file), { recursive: true });
      const contents =
        name === '_package.json' ? fitManifest(text, folder, flags.plugin ?? []) : text;
      writeFileSync(file, contents, { flag: name === '_gitignore' ? 'a' : 'wx' });
    }
  });
  const packages = packagesAtHand();
  if (packages.length > 0) await vendorInto(folder, packages);
  const caveat = caveatFor(packages);
  console.log(
    [
      `Wrote the plugin '${id}' in ${folder}. There, run:`,
      '  npm install',
      '  npm start       # the app and the sandbox, with it in both',
      '  npm test        # the conformance suite, and its own tests',
      '  npm run build',
      ...(caveat ? [caveat] : []),
    ].join('\n'),
  );
}
