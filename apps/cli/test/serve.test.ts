import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { expect, test } from 'vitest';
import { COMMAND, startServing, workIn } from './splodge';

/** `fetch` would tidy the path before sending it. */
function statusOf(url, path) {
  const { hostname, port } = new URL(url);
  return new Promise((resolve, reject) => {
    get({ hostname, port, path }, (response) => resolve(response.resume().statusCode)).on(
      'error',
      reject,
    );
  });
}

/** A copy of the command, with a tiny build of each of these apps beside it. */
function installWith(...apps) {
  const { path } = workIn({ 'package.json': { type: 'module' } });
  cpSync(COMMAND, path('splodge.js'));
  for (const app of apps) {
    mkdirSync(path(app));
    writeFileSync(path(`${app}/index.html`), `the ${app}`);
  }
  return path('splodge.js');
}

test('it serves the app on loopback, at the URL that it prints', async () => {
  const [url] = await startServing();
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  const [, script] = /<script[^>]+src="([^"]+)"/.exec(await (await fetch(url)).text());
  const response = await fetch(new URL(script, url));
  expect([response.status, response.headers.get('content-type')]).toEqual([200, 'text/javascript']);
});

test('a second server finds another port, unless it is told to take the same', async () => {
  const [first] = await startServing();
  const [second] = await startServing();
  expect(second).not.toBe(first);
  const { port } = new URL(first);
  const { status, stderr } = await workIn().splodge(`serve --port ${port}`);
  expect([status, stderr]).toEqual([2, expect.stringContaining(`port ${port} is in use`)]);
});

test('it serves nothing outside the app’s folder, and outlives a bad request', async () => {
  const [url] = await startServing(['--port', '0'], installWith('app', 'app-private'));
  const paths = [
    '/../app-private/index.html',
    '/%00',
    '/../scene.json',
    '/%2e%2e/scene.json',
    '/..%5cscene.json',
    '/%',
    '/sandbox/',
  ];
  for (const path of [...paths, '/constructor', '/__proto__', 'constructor'])
    expect([400, 404], path).toContain(await statusOf(url, path));
  expect((await fetch(url, { method: 'POST' })).status).toBe(405);
  expect(await (await fetch(url)).text()).toBe('the app');
});

test('the sandbox is served and announced only when it has been built', async () => {
  expect(await startServing(['--port', '0'], installWith('app'))).toHaveLength(1);
  const [app, sandbox] = await startServing(['--port', '0'], installWith('app', 'sandbox'));
  expect(sandbox).toBe(`${app}sandbox/`);
  for (const url of [sandbox, `${app}sandbox`, `${app}sandbox?scene=a`])
    expect(await (await fetch(url)).text()).toBe('the sandbox');
});

test('with no app built, it says how to build one', async () => {
  await expect(startServing([], installWith())).rejects.toThrow('npm run build');
});
