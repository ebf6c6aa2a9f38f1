import { DT, looksAutomatic, type World, type WorldEvent, within } from '@splodge/kernel';
import { type Cue, planScene, toSteps } from './plan';
import { type LookReport, type Report, reportLedger, reportLook } from './report';
import type { Scene } from './scene';

interface PlayerOptions {
  /** False leaves events out of the report. A listener stays for good, so many players would slow one world. */
  readonly keepsEvents?: boolean;
}

/** Plays a scene on a world, a step at a time. Its times count from the world's clock as it is now. */
export class ScenePlayer {
  /** How many steps the whole scene takes. */
  readonly length: number;
  private readonly start: number;
  private readonly events: WorldEvent[] = [];
  private readonly looks = new Map<string, LookReport>();
  /** Cues by the step at which they begin, each with its place in the file. */
  private readonly waiting = new Map<number, [number, Cue][]>();
  private running: [number, Cue][] = [];

  /** Throws an `InputError` for the first bad step, before anything has run. */
  constructor(
    scene: Scene,
    readonly world: World,
    { keepsEvents = true }: PlayerOptions = {},
  ) {
    this.length = toSteps(scene.seconds);
    this.start = world.steps;
    for (const entry of planScene(scene, world).entries()) {
      const together = this.waiting.get(entry[1].step) ?? [];
      together.push(entry);
      this.waiting.set(entry[1].step, together);
      this.reserveName(entry[1]);
    }
    if (keepsEvents) {
      // Ahead of the plugins, so that an event is reported before those that it causes.
      world.hooks.event.tap({ name: 'scene', stage: -1 }, (event) => {
        if (this.played <= this.length) this.events.push({ ...event, at: this.played * DT });
      });
    }
    this.runMoment();
  }

  /** Steps so far. */
  get played(): number {
    return this.world.steps - this.start;
  }

  get isOver(): boolean {
    return this.played >= this.length;
  }

  /** Moves the world on one step, and then runs all that belongs to the new moment. */
  step(): void {
    this.world.step();
    this.runMoment();
  }

  /** Plays up to this time, or to the end. */
  playTo(seconds: number = Number.POSITIVE_INFINITY): this {
    while (!this.isOver && this.played < toSteps(seconds)) this.step();
    return this;
  }

  report(): Report {
    return {
      hash: this.world.hash(),
      events: [...this.events],
      looks: Object.fromEntries(this.looks),
      ledger: reportLedger(this.world.look()),
    };
  }

  /** Reserves an id such as `mug-2` that a later step gives, so that no earlier thing gets it automatically. */
  private reserveName(cue: Cue): void {
    const id = 'command' in cue && cue.command.do === 'place' && cue.command.id;
    if (typeof id === 'string' && looksAutomatic(id)) this.world.send({ do: 'reserve', id });
  }

  private runMoment(): void {
    const { played } = this;
    if (this.running.length === 0 && !this.waiting.has(played)) return;
    const due = [...this.running, ...(this.waiting.get(played) ?? [])].sort(([a], [b]) => a - b);
    for (const [index, cue] of due) within(`steps[${index}]`, () => this.runCue(cue));
    this.running = due.filter(
      ([, cue]) => 'gesture' in cue && played < cue.step + cue.gesture.steps,
    );
  }

  private runCue(cue: Cue): void {
    const { played, world } = this;
    if ('command' in cue) world.send(cue.command);
    else if ('look' in cue) this.looks.set(cue.look, reportLook(world.look(cue.rect)));
    else for (const touch of cue.gesture.touchesAt(played - cue.step)) world.send(touch);
  }
}
