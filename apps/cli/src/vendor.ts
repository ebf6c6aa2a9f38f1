// Our packages are not on a registry yet. A plugin keeps tarballs of them in its own folder, so it
// installs wherever it is moved or cloned to.
import { createHash } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { create } from 'tar';
import { Failure } from './failure';
import { orExplain } from './files';
import { shipped } from './plugins/kit';
import { type Manifest, readManifest } from './plugins/manifest';
import { inScratch } from './scratch';

interface Package {
  readonly folder: string;
  readonly manifest: Manifest;
}

const VENDOR = 'vendor';
/** It brings a compiler, so only a plugin that asks for it installs it. */
const ON_REQUEST = '@splodge/build-wasm';

const packageOf = (tarball: string): string | undefined =>
  /^(.+?)-\d+\..+-[0-9a-f]{8}\.tgz$/.exec(tarball)?.[1];

/** The command's own package and those beside it: in a checkout, a git install or installed tarballs. */
export function packagesAtHand(): Package[] {
  const found = ['../..', '../../../packages']
    .map(shipped)
    .filter((parent) => existsSync(join(parent, 'cli')) || existsSync(join(parent, 'kernel')))
    .flatMap((parent) => readdirSync(parent).map((name) => join(parent, name)))
    .filter((folder) => existsSync(join(folder, 'package.json')))
    .map((folder) => ({ folder, manifest: readManifest(folder) }))
    .filter(({ manifest }) => manifest.name?.startsWith('@splodge/') && !manifest.private);
  return found.some(({ manifest }) => manifest.name === '@splodge/testkit') ? found : [];
}

/** As it would be published: with real ranges in place of `workspace:`, and nothing to run. */
function publishable(manifest: Manifest, all: readonly Package[]): string {
  const { scripts: _, devDependencies: __, ...kept } = manifest;
  const withRange = (name: string, value: unknown): unknown => {
    if (typeof value !== 'string' || !value.startsWith('workspace:')) return value;
    const range = value.slice('workspace:'.length);
    return range === '^'
      ? `^${all.find((one) => one.manifest.name === name)?.manifest.version}`
      : range;
  };
  return JSON.stringify(kept, withRange, 2);
}

function pack({ folder, manifest }: Package, all: readonly Package[]): Promise<Buffer> {
  return inScratch((cwd) => {
    mkdirSync(join(cwd, 'package'));
    for (const name of [...(manifest.files ?? []), 'README.md'])
      if (existsSync(join(folder, name)))
        cpSync(join(folder, name), join(cwd, 'package', name), { recursive: true });
    writeFileSync(join(cwd, 'package/package.json'), publishable(manifest, all));
    return create({ cwd, gzip: true, portable: true, noMtime: true }, ['package']).concat();
  });
}

/** Packs these into the plugin's folder in place of any that it had, and lists them in its package.json. */
export async function vendorInto(folder: string, packages: readonly Package[]): Promise<void> {
  const manifest = readManifest(folder);
  const devDependencies = { ...manifest.devDependencies };
  const tarballs = new Map<string, Buffer>();
  for (const one of packages) {
    const { name, version } = one.manifest;
    const bytes = await pack(one, packages);
    // npm trusts its cache for a file that keeps its name, so new contents need a new one.
    const digest = createHash('sha256').update(bytes).digest('hex').slice(0, 8);
    const file = `${name.slice(1).replace('/', '-')}-${version}-${digest}.tgz`;
    tarballs.set(file, bytes);
    if (name !== ON_REQUEST || devDependencies[name])
      devDependencies[name] = `file:${VENDOR}/${file}`;
  }

  orExplain(folder, 'written', () => {
    const target = join(folder, VENDOR);
    mkdirSync(target, { recursive: true });
    for (const [file, bytes] of tarballs) writeFileSync(join(target, file), bytes);
    const sorted = Object.entries(devDependencies).sort(([a], [b]) => (a < b ? -1 : 1));
    const text = JSON.stringify(
      { ...manifest, devDependencies: Object.fromEntries(sorted) },
      null,
      2,
    );
    writeFileSync(join(folder, 'package.json'), `${text}\n`);
    const replaced = [...tarballs.keys()].map(packageOf);
    for (const file of readdirSync(target))
      if (replaced.includes(packageOf(file)) && !tarballs.has(file)) rmSync(join(target, file));
  });
}

/** What must still be done before a plugin's `npm test` can work with these. */
export function caveatFor(packages: readonly Package[]): string | undefined {
  if (packages.length === 0)
    return 'Our packages are not beside this command. Run `splodge vendor` on the plugin with the command of a built checkout, of installed tarballs or of a git install.';
  const isUnbuilt = ({ folder, manifest }: Package): boolean =>
    manifest.files?.includes('dist') === true && !existsSync(join(folder, 'dist'));
  return packages.some(isUnbuilt)
    ? "Our packages have not been built, which its tests and its build need. Run `npm run build` in Splodge's checkout, and then that checkout's `splodge vendor` on the plugin."
    : undefined;
}

/** The `vendor` command. */
export async function vendor(folder = '.'): Promise<void> {
  readManifest(folder);
  const packages = packagesAtHand();
  const caveat = caveatFor(packages);
  if (caveat) throw new Failure(caveat);
  await vendorInto(folder, packages);
  console.log(
    `Packed ${packages.length} packages into ${join(folder, VENDOR)}. Run \`npm install\` in ${folder}.`,
  );
}
