import { SHELVES } from '@splodge/view';
import type { Stowable } from '../choice';
import { recall } from '../remember';

export const STOWABLES: readonly Stowable[] = ['fire', ...SHELVES];

export function putAway(): Stowable[] {
  const names = recall('put-away')?.split(' ') ?? [];
  return STOWABLES.filter((name) => names.includes(name));
}
