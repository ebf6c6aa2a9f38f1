import type { Row } from '../row';
import { busy } from './busy';
import { settled } from './settled';
import { wet } from './wet';

export const ROWS: readonly Row[] = [busy, settled, wet];
