import { readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:https';
import { pathToFileURL } from 'node:url';
import jsQR from 'jsqr';
import { expect, test } from 'vitest';
import { announcementOf, workIn } from './splodge';

/** Makes the command believe that the computer has these addresses. Nothing connects to them. */
function onNetwork(...addresses) {
  const found = ['127.0.0.1', ...addresses].map((address) => ({ family: 'IPv4', address }));
  const { path } = workIn({
    'network.mjs': `import os from 'node:os';
      import { syncBuiltinESMExports } from 'node:module';
      os.networkInterfaces = () => ({ all: ${JSON.stringify(found)} });
      syncBuiltinESMExports();`,
  });
  return { NODE_OPTIONS: `--import ${pathToFileURL(path('network.mjs'))}` };
}

/** Reads the code as a camera would: each square is two spaces on black (40) or white (47). */
function scan(text) {
  const rows = text
    .split('\n')
    .map((line) => line.match(/\[4[07]m/g))
    .filter(Boolean);
  const side = 4 * rows.length;
  const pixels = Uint8ClampedArray.from({ length: 4 * side * side }, (_, at) =>
    rows[Math.floor(at / 4 / side) >> 2][((at >> 2) % side) >> 2] === '[47m' ? 255 : 0,
  );
  return jsQR(pixels, side, side, { inversionAttempts: 'dontInvert' })?.data;
}

const portIn = (text) => /127\.0\.0\.1:(\d+)/.exec(text)[1];

test('--lan shows a QR code of the address on the home network', async () => {
  const text = await announcementOf(
    ['--lan', '--port', '0'],
    onNetwork('172.17.0.1', '192.168.1.20'),
  );
  expect(scan(text)).toBe(`http://192.168.1.20:${portIn(text)}/`);
  expect((await fetch(`http://127.0.0.1:${portIn(text)}/`)).status).toBe(200);
});

test('--lan says so when there is no network, and does not go with --host', async () => {
  expect(await announcementOf(['--lan', '--port', '0'], onNetwork())).toContain('on no network');
  const { status, stderr } = await workIn().splodge('serve --lan --host 127.0.0.1');
  expect([status, stderr]).toEqual([2, expect.stringContaining('cannot be used with')]);
});

test('--https has a certificate that can be trusted, and keeps it until it no longer serves', async () => {
  const { folder, path } = workIn();
  const file = path('splodge/certificate.json');
  async function authorityOn(address) {
    const env = { XDG_CONFIG_HOME: folder, ...onNetwork(address) };
    const text = await announcementOf(['--lan', '--https', '--port', '0'], env);
    expect(scan(text)).toBe(`https://${address}:${portIn(text)}/`);
    const ca = JSON.parse(readFileSync(file, 'utf8')).authority;
    const read = (name) =>
      new Promise((resolve, reject) => {
        get(`https://127.0.0.1:${portIn(text)}/${name}`, { ca, agent: false }, resolve).on(
          'error',
          reject,
        );
      }).then(async (response) => (await response.toArray()).join(''));
    expect(await read('')).toContain('<title>Splodge');
    expect(await read('splodge.crt')).toBe(ca);
    return ca;
  }
  const first = await authorityOn('192.168.1.20');
  expect(await authorityOn('192.168.1.20')).toBe(first);
  expect(await authorityOn('192.168.1.21')).not.toBe(first);
  writeFileSync(file, 'damaged');
  await authorityOn('192.168.1.21');
});
