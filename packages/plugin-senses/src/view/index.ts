import type { View } from '@splodge/view';
import { noiseOverlay, shakingOverlay } from './overlays';

export const sensesView: View = { id: 'senses', overlays: [shakingOverlay, noiseOverlay] };
