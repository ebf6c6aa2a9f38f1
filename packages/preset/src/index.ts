import type { Plugin } from '@splodge/kernel';
import { creatures } from '@splodge/plugin-creatures';
import { paper } from '@splodge/plugin-paper';
import { presses } from '@splodge/plugin-presses';
import { senses } from '@splodge/plugin-senses';

/** Every plugin. Their order here plays no part. */
export const plugins: readonly Plugin[] = [paper, senses, presses, creatures];
