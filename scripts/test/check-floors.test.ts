import { beforeAll, describe, expect, test } from 'vitest';
import { runAmong } from './scratch';

const exports = { '.': { source: './src/index.ts' }, './view': { source: './src/view/index.ts' } };
const all = (...names) => Object.fromEntries(names.map((name) => [`@splodge/${name}`, '*']));
const manifest = (name, floor, more = {}) => ({
  [`packages/${name}/package.json`]: JSON.stringify({
    name: `@splodge/${name}`,
    splodge: { floor },
    exports,
    ...more,
  }),
});

/** Checks a plugin on floor 5 that has these source files. */
function check(sources, more = {}) {
  const files = {
    ...manifest('math', 0),
    ...manifest('view', 1),
    ...manifest('plugin-tilt', 2),
    ...manifest('plugin-air', 3),
    ...manifest('plugin-paper', 4),
    ...manifest('plugin-heat', 5),
    ...manifest('host', 10),
    ...manifest('plugin-cat', 5, {
      dependencies: { ...all('math', 'view', 'host', 'plugin-tilt'), valibot: '*' },
      peerDependencies: all('plugin-paper', 'plugin-air', 'plugin-heat'),
      peerDependenciesMeta: { '@splodge/plugin-air': { optional: true } },
      devDependencies: { vitest: '*' },
    }),
    ...more,
  };
  for (const [path, text] of Object.entries(sources))
    files[`packages/plugin-cat/src/${path}`] = text;
  return runAmong(files, 'scripts/check-floors.mjs', '.');
}

test('a package that keeps the rules passes', () => {
  const { status, stderr } = check({
    'index.ts': `import { sin } from '@splodge/math';
      import { paper } from '@splodge/plugin-paper';
      import type { air } from '@splodge/plugin-air';
      import * as v from 'valibot';
      import { version } from '../package.json';
      // import 'left-pad';
      export * from './view-angle';`,
    'view-angle.ts': "import './index';",
    'view/index.ts':
      "import '@splodge/view'; import '@splodge/plugin-paper/view'; import '../index';",
  });
  expect([stderr, status]).toEqual(['', 0]);
});

describe('it fails, naming the file, the line and the cause, for', () => {
  const FAULTS = [
    ["import 'left-pad';", 'is not a dependency in package.json'],
    ["import { test } from 'vitest';", 'is not a dependency in package.json'],
    ["import '@splodge/math/src/dice';", 'is not a public entry'],
    ["import '../../math/src';", 'reaches outside its package'],
    ["export * from '@splodge/plugin-heat';", 'is on floor 5, which is not below floor 5'],
    ["const host = await import('@splodge/host');", 'is on floor 10'],
    ["type Host = import('@splodge/host').Host;", 'is on floor 10'],
    ["import '@splodge/plugin-tilt';", 'must be a peer'],
    ["import { air } from '@splodge/plugin-air';", 'is optional'],
    ["import { type air } from '@splodge/plugin-air';", 'is optional'],
    ["import '@splodge/view';", 'is a view'],
    ["import '@splodge/plugin-paper/view';", 'is a view'],
    ["import './view/ears';", 'is a view'],
  ];
  let run = null;
  // One run for them all, since each has to load the compiler.
  beforeAll(() => {
    const lines = FAULTS.map(([line]) => line.replace('../../', '../../../'));
    run = check({
      'index.ts': "export * from './tabby/mind';",
      'tabby/mind.ts': lines.join('\n'),
      'tabby/view/ears.ts': '',
    });
  });

  test.each(FAULTS.map((fault, at) => [...fault, at + 1]))('%s', (_, cause, line) => {
    const place = `packages/plugin-cat/src/tabby/mind.ts:${line}: `;
    expect(run.stderr.split('\n').find((text) => text.startsWith(place))).toContain(cause);
    expect(run.status).toBe(1);
  });
});

test('only an app may take in data from outside its folder', () => {
  const app = (more) => ({
    ...manifest('app', 12, more),
    'packages/app/src/main.ts': "import scene from '../../../scenes/first.json';",
  });
  expect([check({}, app({ private: true })).status, check({}, app({})).status]).toEqual([0, 1]);
});

test('a package with no floor fails', () => {
  const { status, stderr } = check({}, manifest('stray', undefined));
  expect([stderr.trim(), status]).toEqual([
    'packages/stray/package.json: splodge.floor is missing',
    1,
  ]);
});
