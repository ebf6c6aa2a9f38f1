// Changes to who shares this device.
import { newPictureId } from '@splodge/host';
import { t } from '../language';
import { writeLocal } from '../remember';
import {
  type Child,
  children,
  childWith,
  everyChild,
  noteChildrenChanged,
  RECORD,
} from './children';
import { tidyName } from './names';
import { PEGS } from './pegs';

type Details = Partial<Pick<Child, 'uid' | 'peg' | 'name'>>;

function write({ id, ...child }: Child): Child {
  const record = { ...child, uid: child.uid || newPictureId(), name: tidyName(child.name) };
  if (!writeLocal(RECORD + id, JSON.stringify(record)))
    throw new Error(t('the browser will not store the list of children'));
  noteChildrenChanged();
  return { id, ...record };
}

/** The pegs that no other child has. */
export function pegsFreeFor(id?: string): string[] {
  const others = children().filter((child) => child.id !== id);
  return Object.keys(PEGS).filter((peg) => !others.some((child) => child.peg === peg));
}

/** The peg that is wanted if it is free, or else one that no child in the bin may want back. */
function pegFor(id: string, wanted = ''): string {
  const free = pegsFreeFor(id);
  if (free.includes(wanted)) return wanted;
  const peg = free.find((each) => !everyChild().some((child) => child.peg === each)) ?? free[0];
  if (peg) return peg;
  throw new Error(
    t('there are pegs for {count, number} children', { count: Object.keys(PEGS).length }),
  );
}

export function addChild({ uid = '', name = '', peg }: Details = {}): Child {
  const all = everyChild();
  // An only child has no record, and would be left out of the list.
  for (const child of all) if (!child.uid) write(child);
  const id = newPictureId();
  const place = Math.max(...all.map((child) => child.place)) + 1;
  return write({ id, uid, name, place, peg: pegFor(id, peg) });
}

export function changeChild(id: string, details: Details): Child {
  const child = { ...childWith(id), ...details };
  return write({ ...child, peg: pegFor(id, child.peg) });
}

/** Takes her peg away. Her record stays as long as her pages are in the bin. */
export function markRemoved(id: string): void {
  write({ ...childWith(id), removedAt: Date.now() });
}

/** Gives a child who was removed a peg again: her own, unless another child has it now. */
export function bringBack(id: string): Child {
  const child = childWith(id);
  return child.removedAt
    ? write({ ...child, peg: pegFor(id, child.peg), removedAt: undefined })
    : child;
}
