import type { Plugin } from '@splodge/kernel';
import { creatures } from '@splodge/plugin-creatures';
import { presses } from '@splodge/plugin-presses';
import { senses } from '@splodge/plugin-senses';

/** Every plugin. Their order here plays no part. */
export const plugins: readonly Plugin[] = [senses, presses, creatures];
