import type { View } from '@splodge/view';
import { smellsOverlay } from './overlay';

export const smellsView: View = { id: 'smells', overlays: [smellsOverlay] };
