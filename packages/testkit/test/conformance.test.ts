import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { beforeAll, expect, test } from 'vitest';
import { HarmMatrix } from '../src';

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

const resultsOf = (id, status) =>
  results.filter((one) => one.ancestorTitles[0].includes(`'${id}'`) && one.status === status);
const titles = (id, status) => resultsOf(id, status).map(({ title }) => title);

test.each(['honest', 'marker'])("the '%s' plugin keeps the laws, and passes every check", (id) => {
  expect(titles(id, 'failed')).toEqual([]);
  expect(titles(id, 'passed').length).toBeGreaterThanOrEqual(8);
});

// biome-ignore format: a table
test.each([
  ['closure', 'saved to a file midway', /differs in closure\.state\.added\..*never in a closure/],
  ['closure', 'undone in the same world', /Undone from the end to 0\.17 s.*never in a closure/],
  ['module', 'a second world in the same process', /a variable of the module/],
  ['random', 'load order', /differs in random\.state\.added\..*never Math\.random/],
  ['unstamped', 'saved to a file midway', /with no call of `touch`/],
  ['unstamped', 'undone in the same world', /Call `touch`/],
  ['leaky', 'the ledger closes', /At 0\.08 s.* 5 of ink is missing/],
  ['bad-twin', 'WASM kernels and their twins agree', /Played with the twins.*same sums/],
  ['fidget', 'looking, drawing', /differs in fidget\.dice.*roll no dice/],
  ['not-a-number', 'no number is NaN', /NaN in not-a-number\.state\.speed/],
  ['spoiler', 'no number is NaN', /NaN in busy\.state\.marks/],
  ['idle', 'its scene does something', /goes the same without 'idle'/],
  ['dead-tool', 'its scene does something', /goes the same without 'dead-tool'/],
  ['dice-only', 'its scene does something', /goes the same without 'dice-only'/],
  ['dead-finger', 'does something with only a path', /The dead-tool makes no press and no sound/],
  ['voiceless', 'its view names only what exists', /the voice 'toot': is sounded/],
  ['presumptuous', 'starts with only what it requires', /Add what it needs to its `requires`/],
])("the '%s' plugin fails '%s', and is told why", (id, check, message) => {
  const failure = resultsOf(id, 'failed').find(({ title }) => title.includes(check));
  expect(failure?.failureMessages[0]).toMatch(message);
});

test.each(['leaky', 'bad-twin', 'fidget', 'idle', 'dead-tool', 'voiceless', 'presumptuous'])(
  "the '%s' plugin fails nothing else",
  (id) => expect(titles(id, 'failed')).toHaveLength(1),
);

test('the no-harm matrix refuses to pass with no animal in it', () => {
  expect(() => new HarmMatrix([])).toThrow('none of these plugins has an animal');
});
