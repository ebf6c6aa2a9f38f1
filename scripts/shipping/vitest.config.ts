import { defineConfig } from 'vitest/config';
import base from '../../vitest.config.ts';

export default defineConfig({
  ...base,
  test: {
    ...base.test,
    include: ['scripts/shipping/*.test.ts'],
    // An install may have to download everything.
    testTimeout: 900_000,
    hookTimeout: 900_000,
  },
});
