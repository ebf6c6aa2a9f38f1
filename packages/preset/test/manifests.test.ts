import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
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
  const peers = (isOptional) =>
    Object.keys(manifest.peerDependencies)
      .filter((name) => name.startsWith(PREFIX))
      .filter((name) => Boolean(manifest.peerDependenciesMeta?.[name]?.optional) === isOptional)
      .map((name) => name.slice(PREFIX.length))
      .sort();

  test("has its package's name and version", () => {
    expect(manifest).toMatchObject({ name: PREFIX + id, version });
  });

  test('requires just its peer dependencies, and uses just its optional ones', () => {
    expect(Object.keys(requires).sort()).toEqual(peers(false));
    expect(Object.keys(uses).sort()).toEqual(peers(true));
  });

  test('has its view in the preset, if it exports one', () => {
    expect(views.some((view) => view.id === id)).toBe('./view' in manifest.exports);
  });

  test('runs the conformance suite', () => {
    expect(read(id, 'test/conformance.test.ts')).toContain(`conformance(${id},`);
  });
});
