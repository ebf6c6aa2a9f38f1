// The kit is what lets the command take in a plugin, wherever it is installed: each of our entries
// as one module, which the command and the plugin then share, and the apps' source.
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { extname, join, resolve } from 'node:path';
import { build, type Plugin } from 'esbuild';
import type { Contents } from './src/plugins/kit';

interface Manifest {
  readonly version: string;
  readonly exports?: Record<string, unknown>;
  readonly dependencies?: Record<string, string>;
  readonly peerDependencies?: Record<string, string>;
}

const ROOT = resolve('../..');
const APPS = ['tablet', 'sandbox'];
const APP_FOLDERS = APPS.map((app) => join(ROOT, 'apps', app));
const APP_PARTS = ['index.html', 'package.json', 'public', 'src'];
const SCOPE = '@splodge/';

const manifestIn = (folder: string): Manifest =>
  JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
const folderOf = (name: string): string => join(ROOT, 'packages', name.slice(SCOPE.length));

/** Those of our packages that the apps reach. */
function packagesOfApps(): Map<string, Manifest> {
  const found = new Map<string, Manifest>();
  const visit = ({ dependencies, peerDependencies }: Manifest): void => {
    for (const name of Object.keys({ ...dependencies, ...peerDependencies })) {
      if (!name.startsWith(SCOPE) || found.has(name)) continue;
      const manifest = manifestIn(folderOf(name));
      found.set(name, manifest);
      visit(manifest);
    }
  };
  for (const folder of APP_FOLDERS) visit(manifestIn(folder));
  return found;
}

/** What an app's source imports from other people's packages. */
function librariesOf(app: string): string[] {
  const names = Object.keys(manifestIn(app).dependencies ?? {});
  return readdirSync(join(app, 'src'), { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.(ts|css)$/.test(file))
    .flatMap((file) => [
      ...readFileSync(join(app, 'src', file), 'utf8').matchAll(
        /(?:from|import)[ (]['"]([\w@].*?)['"]/g,
      ),
    ])
    .map(([, specifier]) => specifier)
    .filter((specifier) => names.some((name) => `${specifier}/`.startsWith(`${name}/`)))
    .filter((specifier) => !specifier.startsWith(SCOPE));
}

const stemOf = (specifier: string): string => specifier.replace(SCOPE, '').replaceAll('/', '.');
const fileOf = (specifier: string): string =>
  stemOf(specifier) + (extname(specifier) === '.css' ? '.css' : '.js');

/** Leaves every import of these specifiers to the kit's module, which is at `prefix`. */
export function shareKit(specifiers: readonly string[], prefix: string): Plugin {
  return {
    name: 'share-kit',
    setup(bundler) {
      bundler.onResolve({ filter: /^@splodge\// }, ({ path, kind }) =>
        kind !== 'entry-point' && specifiers.includes(path)
          ? { path: prefix + fileOf(path), external: true }
          : undefined,
      );
    },
  };
}

/** Returns the specifiers of our entries. */
export async function buildKit(kit: string): Promise<string[]> {
  const packages = [...packagesOfApps()];
  const ours = packages.flatMap(([name, { exports = {} }]) =>
    Object.keys(exports).map((entry) => name + entry.slice(1)),
  );
  const libraries = [...new Set(APP_FOLDERS.flatMap(librariesOf))];
  const shared = { bundle: true, format: 'esm', target: 'es2022', logLevel: 'error' } as const;

  await build({
    ...shared,
    entryPoints: [...ours, ...libraries].map((specifier) => ({
      in: specifier,
      out: stemOf(specifier),
    })),
    outdir: join(kit, 'modules'),
    // What a view loads lazily, such as its translations, stays out of an app's first download.
    splitting: true,
    tsconfig: join(ROOT, 'tsconfig.base.json'),
    conditions: ['source'],
    mainFields: ['browser', 'module', 'main'],
    nodePaths: [...APP_FOLDERS, ...packages.map(([name]) => folderOf(name))].map((folder) =>
      join(folder, 'node_modules'),
    ),
    plugins: [shareKit(ours, './')],
  });
  const effects = libraries.map((library) => `./${fileOf(library)}`);
  writeFileSync(
    join(kit, 'modules/package.json'),
    JSON.stringify({ type: 'module', sideEffects: effects }),
  );

  await build({
    ...shared,
    entryPoints: APPS.map((app, at) => ({ in: join(APP_FOLDERS[at], 'vite.config.ts'), out: app })),
    outdir: join(kit, 'configs'),
    platform: 'node',
    packages: 'external',
  });
  // They keep their places, since the apps import scenes by relative paths.
  const sources = [
    'scenes',
    'apps/cli/src/shot-page',
    ...APPS.flatMap((app) => APP_PARTS.map((part) => `apps/${app}/${part}`)),
  ];
  for (const path of sources.filter((source) => existsSync(join(ROOT, source))))
    cpSync(join(ROOT, path), join(kit, 'source', path), { recursive: true });

  const files = (specifiers: string[]) =>
    Object.fromEntries(specifiers.map((specifier) => [specifier, fileOf(specifier)]));
  const contents: Contents = {
    versions: Object.fromEntries(packages.map(([name, { version }]) => [name, version])),
    ours: files(ours),
    libraries: files(libraries),
  };
  writeFileSync(join(kit, 'contents.json'), JSON.stringify(contents, null, 2));
  return ours;
}
