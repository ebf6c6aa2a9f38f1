import type { View } from '@splodge/view';
import { SHELF } from './shelf';

export const pantryView: View = { id: 'pantry', shelf: SHELF };
