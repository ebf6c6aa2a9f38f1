import { definePlugin, field } from '@splodge/kernel';
import { openPage } from '@splodge/testkit';
import { expect, test } from 'vitest';
import { bodies } from '../src';
import { BUILDS, things } from './things';

const jars = definePlugin({
  id: 'jars',
  version: '1.0.0',
  requires: { bodies: '^1.0.0' },
  setup(context) {
    const api = context.require(bodies);
    api.define({
      id: 'jar',
      build: BUILDS.cup,
      voice: 'jar',
      fields: { sweets: field.between(0, 9) },
      create: () => ({ sweets: 0 }),
      added: (jar, asked) => Object.assign(jar.data, asked),
      report: (jar) => jar.data,
      overhang: () => 20,
    });
    return api.follow((body) => body.kind === 'jar');
  },
});
const open = () => openPage([bodies, things, jars]).place('jar', 100, 100, { sweets: 3 });

test('a kind takes and reports fields of its own', () => {
  expect(open().thing('jar').sweets).toBe(3);
  expect(() => open().place('jar', 50, 50, { sweets: 10 })).toThrow(/sweets/);
});

test('a finger catches a thing by the part of its picture that overhangs it, and not as far below', () => {
  expect(open().down('a', 'jar', 100, 70).things).toHaveLength(1);
  expect(open().down('a', 'jar', 100, 130).things).toHaveLength(2);
});

test('a followed list keeps up with what comes, goes and is restored', () => {
  const page = open().place('ball', 300, 100);
  const [followed, api] = [page.api(jars), page.api(bodies)];
  const before = page.world.snapshot();
  api.remove(followed[0], 'put-away');
  expect(followed).toHaveLength(0);
  page.world.restore(before);
  expect(followed).toHaveLength(1);
  expect(followed[0]).toBe(api.all()[0]);
});
