// Who may import what. `pnpm imports` checks it.
const { existsSync, readdirSync, readFileSync } = require('node:fs');

const packages = (names) => `^packages/(${names})/`;

/** A package imports from its own tier and from those that the tier is built `on`. */
const TIERS = {
  core: { path: packages('build-wasm|math|kernel|view'), on: [] },
  plugins: { path: packages('plugin-(?!render/|sound/)[^/]+'), on: ['core'] },
  runtime: {
    path: packages('chromium|host|page-file|plugin-render|plugin-sound|scene|testkit'),
    on: ['core'],
  },
  apps: { path: '^(packages/preset|apps/[^/]+)/', on: ['core', 'plugins', 'runtime'] },
};
const OURS = '^(packages|apps)/([^/]+)/';

const manifests = ['packages', 'apps']
  .filter(existsSync)
  .flatMap((group) => readdirSync(group).map((name) => `${group}/${name}`))
  .filter((folder) => existsSync(`${folder}/package.json`))
  .map((folder) => ({ ...JSON.parse(readFileSync(`${folder}/package.json`, 'utf8')), folder }));

function pathOf(name) {
  const ours = manifests.find((manifest) => manifest.name === name);
  return ours ? `^${ours.folder}/` : `node_modules/${name}/`;
}

const rule = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to });

/** The rules that follow from one package.json. */
function rulesFor({ name, folder, exports = {}, ...manifest }) {
  const from = { path: `^${folder}/src/` };
  const peers = Object.keys(manifest.peerDependencies ?? {});
  const optional = peers.filter((peer) => manifest.peerDependenciesMeta?.[peer]?.optional);
  // The command is one bundle, so what it imports need not be installed with it.
  const bundled = folder === 'apps/cli' ? manifest.devDependencies : {};
  const declared = [name, ...peers, ...Object.keys({ ...manifest.dependencies, ...bundled })];
  return [
    rule('undeclared', `Add it to the dependencies of ${name}.`, from, {
      pathNot: declared.map(pathOf),
      dependencyTypesNot: ['core', 'local'],
      couldNotResolve: false,
    }),
    new RegExp(TIERS.plugins.path).test(`${folder}/`) &&
      rule('plugin-not-a-peer', 'A plugin names other plugins in peerDependencies.', from, {
        path: TIERS.plugins.path,
        pathNot: [name, ...peers].map(pathOf),
      }),
    optional.length > 0 &&
      rule('optional-peer', "It may be absent, so only 'import type' may name it.", from, {
        path: optional.map(pathOf),
        dependencyTypesNot: ['type-only', 'type-import'],
      }),
    exports['./view'] &&
      exports['.'] &&
      rule(
        'view-in-simulation',
        'A main entry runs in a worker, so it may not reach a view.',
        { path: `^${folder}/${exports['.'].source.slice(2)}$` },
        { path: '^packages/.*\\bview(/|\\.ts$)', reachable: true },
      ),
  ].filter(Boolean);
}

module.exports = {
  forbidden: [
    ...Object.entries(TIERS).map(([name, { path, on }]) =>
      rule(
        `tier-${name}`,
        `This tier may import only from: ${[name, ...on].join(', ')}.`,
        { path },
        { path: OURS, pathNot: [path, ...on.map((lower) => TIERS[lower].path)] },
      ),
    ),
    rule(
      'no-tier',
      'Add this package to a tier in .dependency-cruiser.cjs.',
      { path: OURS, pathNot: Object.values(TIERS).map(({ path }) => path) },
      {},
    ),
    rule('circle', 'Move what both need into a file of its own.', {}, { circular: true }),
    rule(
      'not-public',
      'Import an entry that the package exports.',
      {},
      // Vite's entry has only types.
      { couldNotResolve: true, pathNot: '^vite/client$' },
    ),
    rule(
      'outside-package',
      'Import another package by its name. Only an app may take in a scene.',
      { path: OURS },
      { dependencyTypes: ['local'], pathNot: ['^$1/$2/', '^scenes/'] },
    ),
    rule(
      'scene-in-package',
      'Scenes are not published with a package.',
      { path: '^packages/' },
      { path: '^scenes/' },
    ),
    ...manifests.flatMap(rulesFor),
  ],
  options: {
    // Only source is checked. Do not select it with a glob, which would walk through node_modules.
    exclude: { path: '^(packages|apps)/[^/]+/(?!src(/|$))' },
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    skipAnalysisNotInRules: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['source', 'import', 'node', 'default'],
      mainFields: ['module', 'main', 'types'],
    },
  },
};
