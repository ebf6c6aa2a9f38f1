import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { ROOT, runAmong } from './scratch';

const exports = { '.': { source: './src/index.ts' }, './view': { source: './src/view/index.ts' } };
const all = (...names) => Object.fromEntries(names.map((name) => [`@splodge/${name}`, '*']));
const packageCalled = (name, more = {}, code = '') => ({
  [`packages/${name}/package.json`]: JSON.stringify({ name: `@splodge/${name}`, exports, ...more }),
  [`packages/${name}/src/index.ts`]: code,
  [`packages/${name}/src/view/index.ts`]: '',
  [`node_modules/@splodge/${name}`]: { linkTo: `packages/${name}` },
});

const ALLOWED = `import { sin } from '@splodge/math';
  import { paper } from '@splodge/plugin-paper';
  import type { air } from '@splodge/plugin-air';
  import manifest from '../package.json';`;
/** Each is one source file of a plugin, with the rule that it breaks. */
const FAULTS = [
  ["import 'vitest';", 'undeclared'],
  ["import '@splodge/kernel';", 'undeclared'],
  ["import '@splodge/math/src/index.ts';", 'not-public'],
  ["import '../../math/src';", 'outside-package'],
  ["import '../../../scenes/first.json';", 'scene-in-package'],
  ["const host = await import('@splodge/host');", 'tier-plugins'],
  ["import type { Host } from '@splodge/host';", 'tier-plugins'],
  ["import '@splodge/plugin-tilt';", 'plugin-not-a-peer'],
  ["import { air } from '@splodge/plugin-air';", 'optional-peer'],
];

let run = null;
const brokenBy = (file) =>
  [...run.stdout.matchAll(/error ([\w-]+): packages\/(\S+)/g)]
    .filter((match) => match[2] === file)
    .map((match) => match[1]);

// One run for them all, since each has to load the compiler.
beforeAll(() => {
  const files = Object.assign(
    { 'scenes/first.json': '{}', 'node_modules/vitest/index.js': '' },
    ...['math', 'kernel', 'host', 'plugin-tilt', 'plugin-air', 'plugin-paper'].map((name) =>
      packageCalled(name),
    ),
    packageCalled('stray', {}, "import './more';"),
    packageCalled('plugin-dog', {}, "import './ears';"),
    packageCalled(
      'plugin-cat',
      {
        dependencies: all('math', 'host', 'plugin-tilt'),
        peerDependencies: all('plugin-paper', 'plugin-air'),
        peerDependenciesMeta: { '@splodge/plugin-air': { optional: true } },
        devDependencies: { vitest: '*' },
      },
      ALLOWED,
    ),
    ...FAULTS.map(([code], at) => ({ [`packages/plugin-cat/src/${at}.ts`]: code })),
    {
      'packages/stray/src/more.ts': '',
      'packages/plugin-dog/src/ears.ts': "import './view';",
      'packages/math/src/a.ts': "import type { B } from './b';",
      'packages/math/src/b.ts': "import { a } from './a';",
    },
  );
  const config = ['--config', join(ROOT, '.dependency-cruiser.cjs')];
  const command = 'node_modules/dependency-cruiser/bin/dependency-cruise.mjs';
  run = runAmong(files, command, ...config, 'packages');
});

test('imports that keep the rules pass, and any fault fails the check', () => {
  expect([brokenBy('plugin-cat/src/index.ts'), run.stderr]).toEqual([[], '']);
  expect(run.status).toBeGreaterThan(0);
});

test.each([
  ...FAULTS.map(([code, rule], at) => [code, rule, `plugin-cat/src/${at}.ts`]),
  ['a circle, even through a type,', 'circle', 'math/src/a.ts'],
  ['a main entry that reaches a view', 'view-in-simulation', 'plugin-dog/src/index.ts'],
  ['a package that is in no tier', 'no-tier', 'stray/src/index.ts'],
])('%s breaks the rule %s', (_, rule, file) => {
  expect(brokenBy(file)).toEqual([rule]);
});
