import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { serveFolder } from '../../apps/cli/src/folder';
import {
  CHECKOUT_COMMAND,
  commandIn,
  copySource,
  outsideFolder,
  run,
  serve,
  tarballs,
} from './outside';
import { expectOnlyItsOwnCodeInBundle, scaffoldElsewhere } from './scaffold';
import { installedCommand, useBrowser } from './visit';

const { PNG } = createRequire(CHECKOUT_COMMAND)('pngjs');
const team = outsideFolder();
const splodge = (line) => run(team, commandIn(team), ...line.split(' '));
const browser = useBrowser();
const LADYBIRD = { shelf: 'animals', label: 'Ladybird' };

beforeAll(async () => {
  const workspaces = ['ladybird', 'recipes'];
  for (const name of workspaces) copySource(join(team, name), `examples/${name}`);
  writeFileSync(join(team, 'package.json'), JSON.stringify({ workspaces }));
  await run(team, 'npm', 'install', ...tarballs());
});

/** The share of a picture that is the red of a ladybird. */
function redIn(png) {
  const { data } = PNG.sync.read(png);
  let red = 0;
  for (let at = 0; at < data.length; at += 4) if (data[at] > 2 * data[at + 1] + 20) red++;
  return red / (data.length / 4);
}

/** Takes it from the shelf, sets it down, and finds it on the screen. */
async function expectLadybirdIn(app) {
  await app.startAfresh();
  await app.pick(LADYBIRD);
  await app.tap([256, 192]);
  await app.step(1);
  expect(await app.things()).toMatchObject([{ kind: 'ladybird', spots: 7 }]);
  const seen = async () => redIn(Buffer.from(await app.settledPicture(), 'base64'));
  await expect.poll(seen, { timeout: 60_000 }).toBeGreaterThan(0.0005);
}

describe('installed from tarballs', () => {
  installedCommand(team, browser);

  test('there is one copy of each package, and all but the renderer load in Node', async () => {
    const scope = join(team, 'node_modules/@splodge');
    const entries = readdirSync(scope).flatMap((short) => {
      expect(existsSync(join(scope, short, 'node_modules/@splodge')), short).toBe(false);
      const { name, exports = {} } = JSON.parse(readFileSync(join(scope, short, 'package.json')));
      if (short === 'plugin-render') return [];
      return Object.keys(exports).map((entry) => name + entry.slice(1));
    });
    expect(entries).toContain('@splodge/preset/view');
    writeFileSync(join(team, 'all.mjs'), entries.map((entry) => `import '${entry}';`).join('\n'));
    await run(team, process.execPath, 'all.mjs');
  });

  test('the recipes compile, pass their tests, and all load together', async () => {
    await run(team, 'npm', 'run', 'build', '-w', 'recipes');
    await run(team, 'npm', 'test', '-w', 'recipes');
    const files = readdirSync(join(team, 'recipes/src')).filter((name) => !/generated/.test(name));
    const flags = files.map((name) => `--plugin recipes/src/${name}`).join(' ');
    const count = async (line) => JSON.parse(await splodge(line)).plugins.length;
    expect(await count(`list --json ${flags}`)).toBe((await count('list --json')) + files.length);
  });
});

describe('the ladybird', () => {
  test('is under 150 lines, builds, and passes its tests: the hammer, no harm, and saves', async () => {
    const src = join(team, 'ladybird/src');
    const source = readdirSync(src)
      .filter((name) => name.endsWith('.ts'))
      .map((name) => readFileSync(join(src, name), 'utf8'));
    expect(source.join('').split('\n').length).toBeLessThan(150);
    await run(team, 'npm', 'run', 'build', '-w', 'ladybird');
    await run(team, 'npm', 'test', '-w', 'ladybird');
    // From here on, it is the built package that is tried.
    rmSync(src, { recursive: true });
  });

  test('startles at the hammer in splodge run, and outlives a run without it', async () => {
    const json = async (line) => JSON.parse(await splodge(`run ${line} --json`));
    const first = await json('ladybird/scene.json --plugin ladybird --save a.splodge');
    expect(first.events.filter(({ event }) => event === 'startled')).toMatchObject([
      { id: 'near' },
    ]);

    const look = { splodge: 1, seconds: 0, steps: [{ do: 'look', name: 'after' }] };
    writeFileSync(join(team, 'look.json'), JSON.stringify(look));
    const without = await json('look.json --from a.splodge --save b.splodge');
    expect(without.looks.after.things.map(({ inert }) => inert)).toEqual([true, true, true]);
    const again = await json('look.json --from b.splodge --plugin ladybird');
    expect([again.hash, again.looks]).toEqual([first.hash, first.looks]);
  });

  test('is drawn by splodge shot', async () => {
    const flags = '--out a.png --at 0 --rect 235,175,30,30 --width 120';
    await splodge(`shot ladybird/scene.json --plugin ladybird ${flags}`);
    // Its shell is a disc of about 9 cells in radius, with spots on it.
    expect(redIn(readFileSync(join(team, 'a.png')))).toBeGreaterThan(0.1);
  });

  test('is on a shelf of the served app and of the sandbox', async () => {
    const [url, sandbox] = await serve(commandIn(team), team, '--plugin', 'ladybird');
    await expectLadybirdIn(await browser.openApp(url));
    const { page, ids } = await browser.openSandbox(sandbox, 'ladybird');
    expect(ids).toEqual(['senses', 'creatures', 'ladybird']);
    await page.getByRole('button', { name: 'Ladybird', exact: true }).waitFor();
  });

  test('is in a static build from a short list, which has no toys', async () => {
    await splodge('build --out www/play --only paints,hand --plugin ladybird');
    const host = createServer(serveFolder(join(team, 'www'))).listen(0, '127.0.0.1');
    onTestFinished(() => void host.close());
    await once(host, 'listening');
    const app = await browser.openApp(`http://127.0.0.1:${host.address().port}/play/`);
    await expectLadybirdIn(app);
    const german = await browser.openApp(app.url.split('?')[0], { locale: 'de-AT' });
    await german.tap('Tiere');
    await german.button('Marienkäfer').waitFor();
    const assets = join(team, 'www/play/assets');
    const withWords = readdirSync(assets).filter((name) =>
      readFileSync(join(assets, name), 'utf8').includes('der Marienkäfer'),
    );
    expect(withWords).toEqual([expect.stringMatching(/^language-de/)]);
    await expect(
      app.ask('play', {
        splodge: 1,
        seconds: 0,
        steps: [{ do: 'place', kind: 'marble', x: 9, y: 9 }],
      }),
    ).rejects.toThrow("no thing called 'marble'");
  });

  test('shows in a browser that had kept the plain app for offline use', async () => {
    const [url, , stop] = await serve(commandIn(team), team);
    const app = await browser.openApp(url, { serviceWorkers: 'allow' });
    await app.page.waitForFunction(() => navigator.serviceWorker.controller);
    await stop();
    await serve(commandIn(team), team, '--plugin', 'ladybird', '--port', new URL(url).port);
    await app.page.reload();
    const count = () => app.page.evaluate(async () => (await caches.keys()).length).catch(() => 1);
    await expect.poll(count, { timeout: 60_000 }).toBe(0);
    await expect
      .poll(
        () =>
          app.reach(LADYBIRD).then(
            () => app.button('Ladybird').isVisible(),
            () => false,
          ),
        { timeout: 120_000 },
      )
      .toBe(true);
  });
});

describe.each([
  ['the checkout', CHECKOUT_COMMAND],
  ['tarballs', commandIn(team)],
])('splodge new, from %s', (_, command) => {
  const parent = outsideFolder();

  test('makes a plugin that can be moved, builds, conforms, shows, and bundles nothing of ours', async () => {
    const folder = await scaffoldElsewhere(command, parent);
    await run(folder, 'npm', 'run', 'build');
    expect(await run(folder, 'npm', 'test', '--', '--reporter=verbose')).toContain(
      "the 'stars' plugin conforms",
    );
    const [, sandbox] = await serve(commandIn(folder), folder, '--plugin', '.');
    const { page, ids } = await browser.openSandbox(sandbox, 'stars');
    expect(ids).toEqual(['stars']);
    await page.getByRole('button', { name: 'stars', exact: true }).waitFor();
    await expectOnlyItsOwnCodeInBundle(folder);
  });
});
