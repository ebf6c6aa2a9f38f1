import { cellInTile } from '@splodge/kernel';
import { f } from './carry';
import * as K from './constants';
import type { Arrays } from './workspace';

export function creepShows({ amounts, bytes, drawn, properties }: Arrays, first: number): number {
  for (let n = 0; n < 256; n++) {
    const cell = cellInTile(first, n);
    const change = Math.abs(amounts[K.GOOP][cell] - (drawn[cell] << K.ROUGHER));
    const stiffness = properties[K.PROPERTY_COLUMNS * bytes[K.GOOP_MATERIAL][cell] + K.STIFFNESS];
    if (f(change) >= f(K.SHOWS + K.SHARE_OF_STIFFNESS * stiffness)) return 1;
  }
  return 0;
}

export function noteDrawn({ amounts, drawn }: Arrays, first: number): void {
  for (let n = 0; n < 256; n++) {
    const cell = cellInTile(first, n);
    drawn[cell] = Math.min(0xffff, amounts[K.GOOP][cell] >> K.ROUGHER);
  }
}
