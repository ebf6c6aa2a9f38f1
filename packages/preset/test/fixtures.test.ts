import { readFileSync } from 'node:fs';
import { World } from '@splodge/kernel';
import { provePage, readPage } from '@splodge/page-file';
import { reportLedger, reportLook } from '@splodge/scene';
import { expectLedgerToClose } from '@splodge/testkit';
import { describe, expect, test } from 'vitest';
import { plugins } from '../src';

const read = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));

// Each is the end of `scenes/everything.json`, beside what was on it then. Never change or remove one.
describe.each(['format-1'])('the page %s', (name) => {
  const { snapshot } = readPage(read(`${name}.splodge`));
  const saved = JSON.parse(read(`${name}.json`));
  const open = () => {
    const world = new World({ plugins });
    provePage(snapshot, world);
    return world;
  };

  test('has a chunk from each of its plugins, and all of them are still here', () => {
    expect(Object.keys(snapshot.parts).sort()).toEqual(['kernel', ...saved.plugins].sort());
    expect(plugins.map(({ id }) => id)).toEqual(expect.arrayContaining(saved.plugins));
  });

  test('opens with every thing, animal and drop of paint where it was', () => {
    const look = open().look();
    const now = JSON.parse(JSON.stringify({ look: reportLook(look), ledger: reportLedger(look) }));
    expect(now).toMatchObject({ look: saved.look, ledger: saved.ledger });
  });

  test('plays on, with its books closed', () => {
    const world = open();
    for (let step = 0; step < 60; step++) world.step();
    expectLedgerToClose(world);
    expect(world.things().map(({ kind }) => kind)).toEqual(
      expect.arrayContaining(['cat', 'dog', 'mug']),
    );
  });
});
