import type { Scene } from '@splodge/scene';
import { antTrail } from './ant-trail';
import { ballAndMug } from './ball-and-mug';
import { ballAndPaint } from './ball-and-paint';
import type { Experiment, Settings } from './experiment';
import { flies } from './flies';
import { listeners } from './listeners';
import { pressing } from './pressing';
import { strings } from './strings';
import { tipping } from './tipping';

export const EXPERIMENTS = [
  listeners,
  flies,
  antTrail,
  pressing,
  ballAndMug,
  tipping,
  ballAndPaint,
  strings,
] as readonly Experiment[];

/** The scene with other settings, made longer if its steps now need that. */
export function varied(scene: Scene, experiment: Experiment, settings: Settings): Scene {
  const steps = experiment.vary?.(scene.steps, settings) ?? scene.steps;
  return { ...scene, steps, seconds: Math.max(scene.seconds, ...steps.map(({ at = 0 }) => at)) };
}
