import { DT } from '@splodge/kernel';
import type { Channel } from './levels';

/** A species' senses: how much a rise in each field alarms it. 0 is deaf to that field. */
export interface Sensitivity extends Readonly<Record<Channel, number>> {
  /** It startles when the weighted rises add up to more than this. */
  readonly threshold: number;
  /** The time constant, in seconds, in which it gets used to a steady thing. */
  readonly adaptSeconds: number;
}

/** One animal's memory of how loud, shaky and busy it has lately been. Keep it in declared state. */
export interface Watch extends Record<Channel, number> {
  /** What is left of the last fright. Only growth above it counts. */
  burst: number;
  /** Seconds for which any growth still belongs to the last fright. */
  building: number;
}

/** What an animal makes of this step. The record is reused. */
export interface Alarm {
  /** The weighted rises, added up. */
  threat: number;
  /** A new fright began in this step. */
  isStartled: boolean;
  /** How much further past the threshold the fright got in this step, in thresholds. */
  excess: number;
  /** The unit direction away from the threat; (0, 0) when it is the same all round. */
  awayX: number;
  awayY: number;
}

/** A blast that grows again within this many seconds is still the same fright. Tuned to a swing and its bang. */
const BUILDING_SECONDS = 0.15;
/** A memory this near to the level has reached it. */
const SETTLED = 1e-4;

export function createWatch(): Watch {
  return { noise: 0, vibration: 0, motion: 0, burst: 0, building: 0 };
}

/** What a memory becomes as it follows a level. Only the rise above it alarms, which makes a rectified high-pass. */
export function follow(memory: number, level: number, share: number): number {
  const gap = level - memory;
  return Math.abs(gap) < SETTLED ? level : memory + gap * share;
}

/** Turns `alarm.threat` into frights: one for each burst, however long it takes to build. */
export function judge(watch: Watch, threshold: number, alarm: Alarm): void {
  const growth = alarm.threat - watch.burst;
  const isBuilding = watch.building > 0;
  const passed = isBuilding ? growth : growth - threshold;
  alarm.isStartled = !isBuilding && passed > 0;
  alarm.excess = Math.max(0, passed) / threshold;
  if (passed > 0) {
    watch.burst = alarm.threat;
    watch.building = BUILDING_SECONDS;
  } else if (isBuilding) {
    watch.building = Math.max(0, watch.building - DT);
  } else {
    watch.burst = Math.min(watch.burst, alarm.threat);
  }
}
