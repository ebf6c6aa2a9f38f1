import { expect, test } from 'vitest';
import { runAmong } from '../../../scripts/test/scratch';

const compile = (files) => runAmong(files, 'packages/build-wasm/build-wasm.mjs');

test('a kernel with a table of its own is refused', () => {
  const { status, stderr } = compile({
    'assembly/index.ts': 'export function wave(x: f32): f32 { return Mathf.exp(x); }',
  });
  expect([status, stderr]).toEqual([1, expect.stringContaining('has static data')]);
});

test("a kernel is given the page's size by the kernel that its plugin has installed", () => {
  // The offset of a load must be known at compile time.
  const { status, stderr } = compile({
    'node_modules/@splodge/kernel/src/page-size.ts': 'export const PAGE_WIDTH = 1 << 8;',
    'assembly/index.ts': `import { PAGE_WIDTH } from '@splodge/kernel';
      export function below(at: usize): i32 { return load<i32>(at, 4 * PAGE_WIDTH); }`,
  });
  expect([status, stderr]).toEqual([0, '']);
});

test('with no kernel, it says where one should be', () => {
  const { status, stderr } = compile({});
  expect([status, stderr]).toEqual([2, expect.stringContaining('no assembly/index.ts')]);
});
