import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readPage } from '@splodge/page-file';
import { plugins } from '@splodge/preset';
import { readScene, runScene } from '@splodge/scene';
import { unzipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { IS_THOROUGH, itemFor } from './app';

const COMMAND = fileURLToPath(
  new URL('../../../../scripts/splodge-from-source.mjs', import.meta.url),
);

function hashByCommand(files) {
  const cwd = mkdtempSync(join(tmpdir(), 'splodge-report-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(cwd, name), bytes);
  const args = [COMMAND, 'run', 'scene.json', '--from', 'start.splodge', '--json'];
  return JSON.parse(execFileSync(process.execPath, args, { cwd, maxBuffer: 1e8 })).hash;
}

export function report(app) {
  test('the last minute replays to the same hash, with an undo, a tilt and a finger held across its start', async () => {
    const { keyboard } = app().page;
    await app().pick(itemFor('crayon'));
    await app().step(3550);
    await app().down([40, 340], 1);
    await app().step(3600);
    await app().move([140, 340], 1);
    await app().step(100);
    await app().up(1);

    // From here on the worker's own clock decides in which step each touch lands.
    await app().pause(false);
    await app().pick(itemFor('brush'));
    await app().stroke([100, 100], [300, 120]);
    await app().stroke([100, 200], [300, 220]);
    await app().tap('Undo');
    await app().pick(itemFor('marble'));
    await app().tap([250, 60]);
    await app().button('Undo').focus();
    await keyboard.down('ArrowDown');
    await app().step(40);
    await keyboard.up('ArrowDown');
    await app().enterRoom();

    const files = unzipSync(await app().downloadBy('Export the last minute'));
    const hash = await app().hash();
    const [scene, from] = [
      readScene(files['scene.json']),
      readPage(files['start.splodge']).snapshot,
    ];
    expect(scene.seconds).toBeGreaterThan(60);
    expect(from.parts.kernel.state.gestures).toMatchObject([{ tool: 'crayon' }]);
    const tools = scene.steps.flatMap(({ tool }) => tool ?? []);
    expect(tools).toEqual(['brush', 'marble']);
    expect(scene.steps).toContainEqual(expect.objectContaining({ do: 'slope', y: 0.5 }));
    expect(scene.about).toContain(hash);
    expect(IS_THOROUGH ? hashByCommand(files) : runScene(scene, { plugins, from }).hash).toBe(hash);
    await app().leaveRoom();
  });
}
