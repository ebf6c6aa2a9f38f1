import type { View } from '@splodge/view';

export const pantryView: View = { id: 'pantry' };
