import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { defineConfig } from 'tsup';

type Exports = Record<string, { source: string; default: string }>;

// Each package lists its entries once, in its own `exports`. scripts/emit-types.mjs writes the types.
const { exports } = JSON.parse(readFileSync('package.json', 'utf8')) as { exports: Exports };

export default defineConfig({
  entry: Object.fromEntries(
    Object.values(exports).map((entry) => [basename(entry.default, '.js'), entry.source]),
  ),
  tsconfig: '../../tsconfig.base.json',
  format: 'esm',
  platform: 'neutral',
  sourcemap: true,
  clean: true,
});
