import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { announcementOf, COMMAND, startServing, workIn } from './splodge';

/** `fetch` would tidy the path before sending it. */
function statusOf(url, path) {
  const { hostname, port } = new URL(url);
  return new Promise((resolve, reject) => {
    get({ hostname, port, path, agent: false }, (response) =>
      resolve(response.resume().statusCode),
    ).on('error', (error) => reject(new Error(`${path}: ${error.message}`)));
  });
}

/** A copy of the command, with a tiny build of each of these apps beside it. */
function installWith(...apps) {
  const { path } = workIn({ 'package.json': { type: 'module' } });
  cpSync(COMMAND, path('splodge.js'));
  symlinkSync(join(COMMAND, '../kit'), path('kit'), 'junction');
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

test('on moving to another port, it says that saved pages stay with the old one', async () => {
  await startServing();
  expect(await announcementOf([])).toMatch(
    /Port 7756 was not free.*Saved pages stay with the port/,
  );
  expect(await announcementOf(['--port', '0'])).not.toContain('Saved pages');
});

test('it serves nothing outside the app’s folder, and outlives a bad request', async () => {
  const command = installWith('app', 'sandbox', 'app-private');
  const path = (name) => join(command, '..', name);
  for (const app of ['app', 'sandbox']) {
    mkdirSync(path(`${app}/assets`));
    writeFileSync(path(`${app}/.env`), 'hidden');
    symlinkSync(path('scene.json'), path(`${app}/file-link.json`));
    symlinkSync(path('app-private'), path(`${app}/folder-link`), 'junction');
    symlinkSync(path(`${app}/loop`), path(`${app}/loop`));
    symlinkSync(path(`${app}/index.html`), path(`${app}/assets/é inside.html`));
  }
  const [url] = await startServing(['--port', '0'], command);
  // biome-ignore format: a row for each sort
  const refused = [
    '/../scene.json', '/../app-private/', '/assets/../../scene.json', '/.env',
    '/%2e%2e/scene.json', '/..%2fscene.json', '/assets%2f..%2f..%2fscene.json',
    '/%252e%252e/scene.json', '/%c0%ae%c0%ae/scene.json', '/%', '/index.html%00',
    '/..\\scene.json', '/..%5cscene.json', '/assets\\..\\..\\scene.json',
    '/file-link.json', '/folder-link/', '/folder-link/index.html', '/loop',
    `/${encodeURI(path('scene.json'))}`, '/assets', '/assets/', '/constructor', '/__proto__',
  ];
  for (const prefix of ['', '/sandbox']) {
    for (const one of refused) expect(await statusOf(url, prefix + one), prefix + one).toBe(404);
    expect(await statusOf(url, `${prefix}/assets/%C3%A9%20inside.html`)).toBe(200);
  }
  expect(await statusOf(url, 'constructor')).toBe(400);
  expect((await fetch(url, { method: 'POST' })).status).toBe(405);
  expect(await (await fetch(url, { headers: { range: 'bytes=5-2' } })).text()).toBe('the app');
});

test('a file is sent again only once it has changed', async () => {
  const command = installWith('app');
  const [url] = await startServing(['--port', '0'], command);
  const headers = { 'if-none-match': (await fetch(url, { method: 'HEAD' })).headers.get('etag') };
  expect((await fetch(url, { headers })).status).toBe(304);
  writeFileSync(join(command, '../app/index.html'), 'a new app');
  expect(await (await fetch(url, { headers })).text()).toBe('a new app');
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
