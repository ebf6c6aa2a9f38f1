import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, runAmong } from './scratch';

const UNSTEADY = [
  'Math.sin(x)',
  'Math.atan2(x, 1)',
  'Math.exp(x)',
  'Math.hypot(x, 1)',
  'Math.random() * x',
  'x ** 1.5',
  '(x **= 2)',
  '[x].map(Math.cos)',
  'Date.now() + x',
  'new Date(x)',
  'performance.now() + x',
  'globalThis.Date.now() + x',
];
const STEADY = ['Math.sqrt(x)', 'Math.floor(x * Math.PI)', 'Math.imul(x, x)', 'Math.sign(x)'];

/** The expressions that Biome finds fault with in a file of this folder. */
function refused(folder) {
  const expressions = [...UNSTEADY, ...STEADY];
  const files = {};
  for (const path of ['biome.json', 'scripts/determinism.grit']) {
    files[path] = readFileSync(join(ROOT, path), 'utf8');
  }
  for (const [at, expression] of expressions.entries()) {
    files[`${folder}/case-${at}.ts`] =
      `export const rule = (x: number): unknown => ${expression};\n`;
  }
  const options = ['--vcs-enabled=false', '--reporter=github', '--max-diagnostics=none'];
  const { stdout } = runAmong(
    files,
    'node_modules/@biomejs/biome/bin/biome',
    'lint',
    ...options,
    '.',
  );
  const errors = stdout.split('\n').filter((line) => line.startsWith('::error'));
  return expressions.filter((_, at) => errors.some((line) => line.includes(`case-${at}.ts`)));
}

test.each([
  'packages/math/src',
  'packages/kernel/src',
  'packages/scene/src',
  'packages/plugin-pets/src/cat',
])('in %s, the linter refuses whatever differs between engines or runs', (folder) => {
  expect(refused(folder)).toEqual(UNSTEADY);
});

test.each([
  'packages/plugin-pets/src/view',
  'packages/plugin-pets/src/cat/view',
  'packages/plugin-pets/test',
  'packages/plugin-sound/src',
  'packages/plugin-render/src',
])('in %s, it allows them', (folder) => {
  expect(refused(folder)).toEqual([]);
});
