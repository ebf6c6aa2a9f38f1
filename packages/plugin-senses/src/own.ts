import { FAINTEST } from './constants';

/** The fading peak of what one owner has lately put into one field. */
export interface OwnTrace {
  owner: number;
  level: number;
}

export function ownLevel(traces: readonly OwnTrace[], owner: number): number {
  for (let i = 0; i < traces.length; i++) if (traces[i].owner === owner) return traces[i].level;
  return 0;
}

export function noteOwn(traces: OwnTrace[], owner: number, level: number): void {
  if (owner === 0) return;
  for (let i = 0; i < traces.length; i++) {
    if (traces[i].owner !== owner) continue;
    traces[i].level = Math.max(traces[i].level, level);
    return;
  }
  traces.push({ owner, level });
}

/** It fades as the field does, so it always covers what the owner left there. */
export function fadeOwn(traces: OwnTrace[], kept: number): void {
  let left = 0;
  for (let i = 0; i < traces.length; i++) {
    traces[i].level *= kept;
    if (traces[i].level >= FAINTEST) traces[left++] = traces[i];
  }
  traces.length = left;
}
