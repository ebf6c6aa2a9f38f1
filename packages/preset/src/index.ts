import type { Plugin } from '@splodge/kernel';

/** Every plugin. Their order here plays no part. */
export const plugins: readonly Plugin[] = [];
