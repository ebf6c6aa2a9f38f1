import { expect, test } from 'vitest';
import { runAmong } from '../../../scripts/test/scratch';

const compile = (files) => runAmong(files, 'packages/build-wasm/build-wasm.mjs');

test('a kernel with a table of its own is refused', () => {
  const { status, stderr } = compile({
    'assembly/index.ts': 'export function wave(x: f32): f32 { return Mathf.exp(x); }',
  });
  expect([status, stderr]).toEqual([1, expect.stringContaining('has static data')]);
});

test('with no kernel, it says where one should be', () => {
  const { status, stderr } = compile({});
  expect([status, stderr]).toEqual([2, expect.stringContaining('no assembly/index.ts')]);
});
