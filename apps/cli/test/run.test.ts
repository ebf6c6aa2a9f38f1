import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { readPage, writePage } from '@splodge/page-file';
import { describe, expect, test } from 'vitest';
import { PUDDLE, workIn } from './splodge';

const reportOf = async (running) => JSON.parse((await running).stdout);

describe('splodge run', () => {
  test('prints a summary for people, and nothing else when there is no terminal', async () => {
    const { status, stdout, stderr } = await workIn().splodge('run scene.json');
    expect([status, stderr]).toEqual([0, '']);
    expect(stdout).toMatch(/^A red puddle\.\nRan 0\.5 s\. Hash [0-9a-f]{16}\n/);
    expect(stdout).toContain("Look 'all'");
  });

  test('prints the same report with WASM and without', async () => {
    const { splodge } = workIn();
    const report = await reportOf(splodge('run scene.json --json'));
    expect(Object.keys(report)).toEqual(['hash', 'events', 'looks', 'ledger']);
    expect(report.looks.all.paper.goop / (Math.PI * 40 * 40 * 2)).toBeCloseTo(1, 1);
    expect(await reportOf(splodge('run scene.json --json --no-wasm'))).toEqual(report);
  });

  test('goes on from a saved page as if it had never stopped, even saving over it', async () => {
    const { folder, splodge } = workIn({
      'rest.json': { ...PUDDLE, steps: [] },
      'whole.json': { ...PUDDLE, seconds: 1.5 },
    });
    await splodge('run scene.json --save a.splodge');
    await splodge('run rest.json --from a.splodge --save a.splodge');
    const { hash } = await reportOf(splodge('run rest.json --from a.splodge --json'));
    expect(hash).toBe((await reportOf(splodge('run whole.json --json'))).hash);
    expect(readdirSync(folder).sort()).toEqual([
      'a.splodge',
      'rest.json',
      'scene.json',
      'whole.json',
    ]);
  });

  test('leaves the old page alone when the run fails', async () => {
    const { path, splodge } = workIn({
      'bad.json': { ...PUDDLE, steps: [{}] },
      'a.splodge': 'old',
    });
    expect((await splodge('run bad.json --save a.splodge')).status).toBe(2);
    expect(readFileSync(path('a.splodge'), 'utf8')).toBe('old');
  });

  test('refuses a page with an impossible number, though its checksums hold', async () => {
    const { splodge, path } = workIn();
    await splodge('run scene.json --save a.splodge');
    const page = readPage(readFileSync(path('a.splodge')));
    page.snapshot.parts.paper.state.drops.count = 1e300;
    writeFileSync(path('a.splodge'), writePage(page));
    expect(await splodge('run scene.json --from a.splodge')).toMatchObject({
      status: 2,
      stderr: 'a.splodge: this page is damaged: paper.drops.count is 1e+300\n',
    });
  });

  test('neither opens nor overwrites a page from a newer Splodge', async () => {
    const first = workIn();
    await first.splodge('run scene.json --save a.splodge');
    const { parts } = readPage(readFileSync(first.path('a.splodge'))).snapshot;
    const newer = writePage({ snapshot: { parts: { paper: { ...parts.paper, schema: 999 } } } });

    const { path, splodge } = workIn({ 'new.splodge': newer });
    for (const flag of ['--from', '--save']) {
      const { status, stderr } = await splodge(`run scene.json ${flag} new.splodge`);
      expect([status, stderr]).toEqual([
        2,
        expect.stringMatching(/^new\.splodge: .*newer 'paper'/),
      ]);
    }
    expect(readFileSync(path('new.splodge')).equals(newer)).toBe(true);
  });
});

test('splodge list names what a scene can use', async () => {
  const { splodge } = workIn();
  const lists = await reportOf(splodge('list --json'));
  const wanted = { plugins: 'paper', tools: 'hammer', kinds: 'pigeon', materials: 'honey' };
  expect(Object.keys(lists)).toEqual(Object.keys(wanted));
  const { stdout } = await splodge('list');
  for (const [name, id] of Object.entries(wanted)) {
    expect(lists[name]).toContainEqual(expect.objectContaining({ id }));
    expect(stdout).toMatch(new RegExp(`^${name}: .*\\b${id}\\b`, 'm'));
  }
});

test('help and the version are no error', async () => {
  const { splodge } = workIn();
  expect((await splodge('--version')).stdout).toMatch(/^\d+\.\d+\.\d+/);
  const { status, stdout } = await splodge('shot --help');
  expect([status, stdout]).toEqual([0, expect.stringContaining('--frames')]);
});

// biome-ignore format: a table
test.each([
  ['run typo.json', "steps[0].kind: no thing called 'pigon'; did you mean 'pigeon'?"],
  ['shot typo.json --out a.png', "steps[0].kind: no thing called 'pigon'"],
  ['run gone.json', 'gone.json: cannot be read: there is no such file or folder'],
  ['run .', '.: cannot be read: it is a folder'],
  ['run scene.json --from scene.json', 'scene.json: this is not a .splodge page'],
  ['run scene.json --save gone/a.splodge', 'gone/a.splodge: cannot be written: there is no such'],
  ['run scene.json --save .', '.: cannot be written: it is a folder'],
  ['run scene.json --save scene.json', 'scene.json: cannot be written: it is the scene itself'],
  ['run scene.json --save=', 'the name of the file to write is empty'],
  ['run scene.json --jsno', "unknown option '--jsno' (Did you mean --json?)"],
  ['run scene.json typo.json', 'too many arguments'],
  ['run', "missing required argument 'scene'"],
  ['paint', "unknown command 'paint'"],
  ['shot scene.json', "required option '--out <file>'"],
  ['shot scene.json --out gone/a.png', 'gone/a.png: cannot be written'],
  ['shot scene.json --out a.png --at 9', "--at: 9 is after the scene's end at 0.5 seconds"],
  ['shot scene.json --out a.png --at 0,2', 'Expected a number of seconds'],
  ['shot scene.json --out a.png --frames 0', 'Expected a whole number from 1 to 64'],
  ['shot scene.json --out a.png --rect 500,0,50,50', 'inside the page of 512 by 384'],
  ['shot scene.json --out a.png --rect 0,0,2,300', 'pixels high; the most is 8192'],
  ['serve --port 70000', 'Expected a whole number from 0 to 65535'],
  ['serve --host=', '--host: is empty'],
])('splodge %s exits 2 with one line', async (line, message) => {
  const typo = { splodge: 1, seconds: 0, steps: [{ do: 'place', kind: 'pigon', x: 1, y: 1 }] };
  const { status, stdout, stderr } = await workIn({ 'typo.json': typo }).splodge(line);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(message)]);
});
