import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, normalize } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Plugin, UserConfig } from 'vite';
import { inScratch } from '../scratch';
import { bundle, type Finder, findWith } from './bundler';
import { kitModules, shipped } from './kit';
import type { LineUp } from './line-up';
import { seamsFor } from './seams';

/**
 * A kept copy of the app would hide the plugin that is being tried, and every change to it.
 * This takes the place of the worker that keeps one, and drops what that had kept.
 */
const FORGETFUL_WORKER = `addEventListener('install', () => skipWaiting());
addEventListener('activate', (event) => event.waitUntil((async () => {
  const kept = (await caches.keys()).filter((name) => name.startsWith('workbox-'));
  await Promise.all(kept.map((name) => caches.delete(name)));
  if (kept.length > 0) for (const tab of await clients.matchAll()) tab.navigate(tab.url);
})()));
`;

/** Lays out the apps' source in `folder`, with the seams rewritten for this line-up. */
async function prepare(folder: string, lineUp: LineUp): Promise<Finder> {
  const { preset, presetView, offered } = await seamsFor(lineUp);
  const write = (path: string, text: string): string => {
    writeFileSync(join(folder, path), text);
    return join(folder, path);
  };
  cpSync(shipped('kit/source'), folder, { recursive: true });
  write('tsconfig.json', '{ "compilerOptions": { "target": "ES2022" } }');
  write('apps/sandbox/src/offered.ts', offered);

  const forPlugins = new Map([...kitModules('ours'), ...lineUp.specifiers]);
  const forApps = new Map([
    ...kitModules('libraries'),
    ...forPlugins,
    ['@splodge/preset', write('preset.js', preset)],
    ['@splodge/preset/view', write('preset.view.js', presetView)],
  ]);
  return (specifier, importer = '') =>
    (normalize(importer).startsWith(folder) ? forApps : forPlugins).get(specifier);
}

export interface Site {
  /** The folders to build into. */
  readonly app: string;
  readonly sandbox?: string;
  readonly worksOffline: boolean;
}

/** Builds the app, and the sandbox if it is wanted, with these plugins and no others. */
export function rebuildSite(lineUp: LineUp, { app, sandbox, worksOffline }: Site): Promise<void> {
  return inScratch(async (folder) => {
    const find = await prepare(folder, lineUp);
    for (const [name, outDir] of Object.entries({ tablet: app, sandbox })) {
      if (!outDir) continue;
      const url = pathToFileURL(shipped(`kit/configs/${name}.js`));
      const config: UserConfig = (await import(url.href)).default;
      const plugins = ((config.plugins ?? []) as (Plugin | Plugin[])[])
        .flat()
        .filter((plugin) => worksOffline || !plugin.name.startsWith('vite-plugin-pwa'));
      await bundle({
        ...config,
        root: join(folder, 'apps', name),
        plugins: [findWith(find), ...plugins],
        worker: { ...config.worker, plugins: () => [findWith(find)] },
        build: { ...config.build, outDir, license: false },
      });
    }
    // The kit's libraries are already bundled, so only the shipped app's build could list them.
    const licences = shipped('app/licences.txt');
    if (existsSync(licences)) cpSync(licences, join(app, 'licences.txt'));
    if (!worksOffline) writeFileSync(join(app, 'sw.js'), FORGETFUL_WORKER);
  });
}

/** The script that `splodge shot` runs in its browser. */
export function rebuildShotPage(lineUp: LineUp): Promise<string> {
  return inScratch(async (folder) => {
    const entry = join(folder, 'apps/cli/src/shot-page/main.ts');
    await bundle({
      root: folder,
      plugins: [findWith(await prepare(folder, lineUp))],
      define: { 'process.env.NODE_ENV': '"production"' },
      build: {
        outDir: 'out',
        minify: false,
        lib: { entry, formats: ['iife'], name: 'page', fileName: () => 'page.js' },
      },
    });
    return readFileSync(join(folder, 'out/page.js'), 'utf8');
  });
}
