import type { View } from '@splodge/view';

/** Every plugin's look and sound. */
export const views: readonly View[] = [];
