import { cpSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { describe, expect, test } from 'vitest';
import { ROOT } from '../test/scratch';
import { CHECKOUT_COMMAND, copySource, outsideFolder, run, tarballs } from './outside';

test.each(tarballs().map((path) => [basename(path), path]))(
  '%s passes publint',
  async (_, path) => {
    const tarball = new Uint8Array(readFileSync(path)).buffer;
    const { messages, pkg } = await publint({ pack: { tarball }, level: 'warning' });
    expect(messages.map((message) => formatMessage(message, pkg))).toEqual([]);
  },
);

describe('changesets, in a copy', () => {
  const outside = outsideFolder();
  /** Git ignores it, and the plugin that these tests load needs it. */
  const KERNELS = 'packages/plugin-senses/src/wasm.generated.ts';

  /** Runs `changeset version`, on the changesets that are waiting or on just this one. */
  async function release(name, changeset) {
    const copy = join(outside, name);
    copySource(copy);
    cpSync(join(ROOT, KERNELS), join(copy, KERNELS));
    symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'), 'junction');
    if (changeset) {
      for (const file of readdirSync(join(copy, '.changeset')))
        if (file.endsWith('.md')) rmSync(join(copy, '.changeset', file));
      writeFileSync(join(copy, '.changeset/one.md'), `---\n${changeset}\n---\n\nA change.\n`);
    }
    await run(copy, process.execPath, 'node_modules/@changesets/cli/bin.js', 'version');
    const folders = ['packages', 'apps'].flatMap((group) =>
      readdirSync(join(copy, group)).map((short) => `${group}/${short}`),
    );
    const versionIn = (root, folder) =>
      JSON.parse(readFileSync(join(root, folder, 'package.json'))).version;
    const bumped = folders.filter((folder) => versionIn(copy, folder) !== versionIn(ROOT, folder));
    return { copy, bumped, versionOf: (folder) => versionIn(copy, folder) };
  }

  const listWith = (copy, folder) =>
    run(copy, process.execPath, CHECKOUT_COMMAND, 'list', '--json', '--plugin', folder);

  test('a minor change to a plugin that many require moves it alone, and definePlugin follows', async () => {
    const { copy, bumped, versionOf } = await release('minor', "'@splodge/plugin-senses': minor");
    expect(bumped).toEqual(['packages/plugin-senses']);
    const { plugins } = JSON.parse(await listWith(copy, bumped[0]));
    expect(plugins.find(({ id }) => id === 'senses').version).toBe(versionOf(bumped[0]));
  });

  test('after a major change, a plugin that still asks for the old range is refused by name', async () => {
    const { copy, bumped } = await release('major', "'@splodge/plugin-senses': major");
    expect(bumped).toContain('packages/plugin-creatures');
    expect(bumped).not.toContain('packages/plugin-paper');
    await expect(listWith(copy, 'packages/plugin-senses')).rejects.toThrow(
      /the plugin '\w+' needs 'senses' \^[\d.]+, but [\d.]+ is loaded/,
    );
  });

  test('those that are waiting can all be read', async () => {
    const { copy } = await release('waiting');
    expect(readdirSync(join(copy, '.changeset'))).toEqual(['config.json']);
  });
});
