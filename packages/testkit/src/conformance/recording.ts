import type { Command, LogEntry, Plugin, Snapshot, World } from '@splodge/kernel';
import { type Scene, startScene } from '@splodge/scene';
import { findDifference } from './difference';

/** The scene is cut into this many equal parts, with a moment at each end of each. */
export const PARTS = 6;

export interface Moment {
  readonly step: number;
  readonly hash: string;
  readonly snapshot: Snapshot;
  /** How many commands had been sent. */
  readonly sent: number;
  /** How many presses, sounds and events there had been. */
  readonly signals: number;
}

/** Returns a function that says how many presses, sounds and events there have been since now. */
export function countSignals({ hooks }: World): () => number {
  let count = 0;
  for (const hook of [hooks.contact, hooks.sound, hooks.jolt, hooks.event])
    hook.tap('count', () => count++);
  return () => count;
}

/** A scene that has been played once, straight through, for other runs to be compared with. */
export class Recording {
  readonly moments: Moment[] = [];
  /** The world that it was played in. */
  readonly world: World;
  private readonly log: readonly LogEntry[];

  constructor(
    readonly scene: Scene,
    readonly plugins: readonly Plugin[],
  ) {
    let signals = (): number => 0;
    const onWorld = (world: World): void => {
      signals = countSignals(world);
    };
    const player = startScene(scene, { plugins, onWorld });
    const { world } = player;
    for (let at = 0; at <= PARTS; at++) {
      player.playTo((scene.seconds * at) / PARTS);
      this.moments.push({
        step: world.steps,
        hash: world.hash(),
        snapshot: world.snapshot(),
        sent: world.log.end,
        signals: signals(),
      });
    }
    this.world = world;
    this.log = world.log.entries();
  }

  /** Brings `world` to moment `at` from the one before, by the commands that were sent between them. */
  advance(world: World, at: number, isSent: (command: Command) => boolean = () => true): void {
    const to = this.moments[at];
    for (const { step, command } of this.log.slice(this.moments[at - 1]?.sent ?? 0, to.sent)) {
      while (world.steps < step) world.step();
      if (isSent(command)) world.send(command);
    }
    while (world.steps < to.step) world.step();
  }

  /**
   * Plays on from moment `first`, or from a new world if that is 0. Says when and where it first
   * differs from the recording, if it does. `between` is called at every moment.
   */
  findDrift(world: World, first: number, between?: () => void): string | undefined {
    for (let at = first; at <= PARTS; at++) {
      if (at > first || first === 0) this.advance(world, at);
      between?.();
      const { hash, snapshot } = this.moments[at];
      if (world.hash() === hash) continue;
      const path = findDifference(world.snapshot().parts, snapshot.parts, '');
      const place = path ?? 'a tile of a layer that was written with no call of `touch`';
      return `by ${world.seconds.toFixed(2)} s the page differs in ${place}`;
    }
    return undefined;
  }
}
