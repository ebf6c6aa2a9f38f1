import { creaturesView } from '@splodge/plugin-creatures/view';
import { paperView } from '@splodge/plugin-paper/view';
import { pressesView } from '@splodge/plugin-presses/view';
import type { View } from '@splodge/view';

/** Every plugin's look and sound. */
export const views: readonly View[] = [paperView, pressesView, creaturesView];
