import { defineConfig } from 'vitest/config';
import { bindImports } from './scripts/bind-imports.ts';
import { SlowFirst } from './scripts/slow-first.ts';

export default defineConfig({
  plugins: [bindImports],
  resolve: { conditions: ['source'] },
  ssr: { resolve: { conditions: ['source'] } },
  test: {
    include: ['{packages,apps}/*/test/**/*.test.ts', 'scripts/test/*.test.ts'],
    reporters: ['default', './scripts/skipped-tests.ts'],
    sequence: { sequencer: SlowFirst },
    // Worlds share no state, so files can share a worker and load the plugins once.
    isolate: false,
    // The default leaves a core idle, which on two cores is half of them.
    maxWorkers: '100%',
    // These only catch a hang, even on a machine five times slower. Speed is never asserted in a test.
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
