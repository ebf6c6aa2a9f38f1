import { recall, remember } from '../remember';

/** The ids of the cards that have been found on this device, in any tab. */
const foundIds = (): string[] => recall('discoveries')?.split('\n') ?? [];

export function isFound(id: string): boolean {
  return foundIds().includes(id);
}

/** Says whether it is new. */
export function noteFound(id: string): boolean {
  if (isFound(id)) return false;
  remember('discoveries', [...foundIds(), id].join('\n'));
  remember('unseen-cards', [...unseenIds(), id].join('\n'));
  return true;
}

/** The cards that have been found since the book was last open, oldest first. */
export function unseenIds(): string[] {
  return recall('unseen-cards')?.split('\n').filter(Boolean) ?? [];
}

export function forgetUnseen(): void {
  remember('unseen-cards', '');
}
