import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { fromPackage } from '@splodge/kernel';
import { describe, expect, test, vi } from 'vitest';
import { plugins } from '../src';
import { views } from '../src/view';

const PREFIX = '@splodge/plugin-';
/** These draw and play what the others declare, and are no part of a world. */
const PRESENTERS = ['render', 'sound'];
const read = (id, path) =>
  readFileSync(new URL(`../../plugin-${id}/${path}`, import.meta.url), 'utf8');

test('the preset holds every plugin in the repository', () => {
  const ids = readdirSync(new URL('../..', import.meta.url))
    .filter((name) => name.startsWith('plugin-'))
    .map((name) => name.slice('plugin-'.length));
  expect([...plugins.map(({ id }) => id), ...PRESENTERS].sort()).toEqual(ids.sort());
});

describe.each(plugins)('the $id plugin', ({ id, version, requires = {}, uses = {} }) => {
  const manifest = JSON.parse(read(id, 'package.json'));

  test("has its package's name and version", () => {
    expect(manifest).toMatchObject({ name: PREFIX + id, version });
  });

  test('requires just its peer dependencies, and uses just its optional ones', () => {
    expect({ version, requires, uses }).toEqual(fromPackage(manifest));
  });

  test('has its view in the preset, if it exports one', () => {
    expect(views.some((view) => view.id === id)).toBe('./view' in manifest.exports);
  });

  test('is handed to the conformance suite by its own tests', async () => {
    const conformance = vi.fn();
    vi.doMock('@splodge/testkit', async (actual) => ({
      ...(await actual()),
      conformance,
      fingerCases() {},
    }));
    // The query makes the file run again, even if this worker has already run it.
    const file = new URL(`../../plugin-${id}/test/conformance.test.ts`, import.meta.url);
    await import(`${fileURLToPath(file)}?manifests`).finally(() => vi.doUnmock('@splodge/testkit'));
    expect(conformance.mock.calls.map(([plugin]) => plugin.id)).toContain(id);
  });
});
