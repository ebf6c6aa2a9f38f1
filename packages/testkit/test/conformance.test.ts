import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { beforeAll, expect, test } from 'vitest';

const pathTo = (path) => fileURLToPath(new URL(path, import.meta.url));
let results = [];

beforeAll(() => {
  const vitest = pathTo('../../../node_modules/vitest/vitest.mjs');
  const { stdout } = spawnSync(process.execPath, [vitest, 'run', '--reporter=json'], {
    cwd: pathTo('lawless'),
    encoding: 'utf8',
  });
  results = JSON.parse(stdout.slice(stdout.indexOf('{'))).testResults[0].assertionResults;
});

const titles = (id, status) =>
  results
    .filter((result) => result.ancestorTitles[0].includes(`'${id}'`) && result.status === status)
    .map(({ title }) => title);

test('a plugin that keeps the laws passes every check', () => {
  expect(titles('honest', 'failed')).toEqual([]);
  expect(titles('honest', 'passed').length).toBeGreaterThanOrEqual(8);
});

test.each([
  ['closure', 'saved to a file midway'],
  ['closure', 'undone in the same world'],
  ['module', 'a second world in the same process'],
  ['random', 'load order'],
  ['unstamped', 'saved to a file midway'],
  ['unstamped', 'undone in the same world'],
  ['leaky', 'the ledger closes'],
  ['bad-twin', 'WASM kernels and their twins agree'],
  ['fidget', 'looking, drawing'],
  ['not-a-number', 'no number is NaN'],
  ['idle', 'its scene does something'],
])("the '%s' plugin fails '%s'", (id, check) => {
  expect(titles(id, 'failed')).toContainEqual(expect.stringContaining(check));
});

test.each(['leaky', 'bad-twin', 'fidget', 'idle'])("the '%s' plugin fails nothing else", (id) => {
  expect(titles(id, 'failed')).toHaveLength(1);
});
